// A folder that lasts as long as a test, and programs run in it.
#pragma once

#include <string>
#include <vector>

namespace roulis::scenes {

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string path(const std::string& name) const { return folder_ + "/" + name; }
    /// Returns the file's path.
    std::string write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;
    bool has(const std::string& name) const;

    /// Runs a shell command in the folder, with no display, and with the built programs on the path.
    Outcome run(const std::string& command) const;

private:
    std::string folder_;
};

} // namespace roulis::scenes
