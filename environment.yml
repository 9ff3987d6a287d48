# A compiler and the libraries, for a system that is not Debian. ./run makes this environment in build/conda.
# pkg-config, ENet and KISS FFT come from the system, as do the fonts and the graphics driver.
name: roulis
channels:
  - conda-forge
  - nodefaults
dependencies:
  - clangxx
  - cmake
  - ninja
  - cli11
  - cpp-expected
  - fmt
  - glm
  - gmock
  - gtest
  - libgl-devel
  - libopengl-devel
  - libopencv
  - libsodium
  - libzip
  - nlohmann_json
  - qt6-main
  - sdl2
  - zlib
