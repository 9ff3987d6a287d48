cmake_minimum_required(VERSION 3.25)
project(Roll LANGUAGES CXX)

if(ROULIS_URL) # Build Roulis from its repository…
    include(FetchContent)
    FetchContent_Declare(Roulis GIT_REPOSITORY ${ROULIS_URL} GIT_TAG ${ROULIS_TAG})
    FetchContent_MakeAvailable(Roulis)
else() # …or use an installed one.
    find_package(Roulis 0.1 REQUIRED) # Any later release will do.
endif()

add_executable(roll roll.cpp)
target_link_libraries(roll PRIVATE Roulis::core)

if(TARGET Roulis::formats)
    add_executable(convert convert.cpp)
    target_link_libraries(convert PRIVATE Roulis::formats)
endif()
