# Run as a script: writes OUTPUT, a C++ file that defines ttt::asset() for FILES, a list of
# NAME=PATH.
set(entries "")
foreach(file IN LISTS FILES)
  string(REGEX MATCH "^([^=]+)=(.+)$" _ "${file}")
  set(name "${CMAKE_MATCH_1}")
  file(READ "${CMAKE_MATCH_2}" bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND entries "        {\"${name}\", \"${bytes}\"sv},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"ui/assets.hpp\"

#include <map>

std::string_view ttt::asset(std::string_view name) {
    using namespace std::string_view_literals;
    static const std::map<std::string_view, std::string_view> files{
${entries}    };
    const auto found = files.find(name);
    return found == files.end() ? \"\" : found->second;
}
")
