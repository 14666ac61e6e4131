// faulty_bot crash | stall | flood | chatter | garble | illegal | nothing
//
// Greets as a bot should, and then misbehaves in that way when it is asked for a move.

#include <cstdlib>
#include <iostream>
#include <string>

int main(int argc, char** argv)
{
    const std::string fault = argc > 1 ? argv[1] : "";
    std::cout << R"({"type":"info","name":"Faulty"})" << std::endl;
    for (std::string line; std::getline(std::cin, line);) {
        if (line.find("rules") != std::string::npos)
            std::cout << R"({"type":"ready"})" << std::endl;
        if (line.find("suggest") == std::string::npos)
            continue;
        if (fault == "crash")
            std::_Exit(3);
        if (fault == "garble")
            std::cout << "hello" << std::endl;
        if (fault == "nothing")
            std::cout << R"({"type":"suggestion","moves":[]})" << std::endl;
        if (fault == "illegal")
            std::cout
                << R"({"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9}}]})"
                << std::endl;
        while (std::cout && (fault == "flood" || fault == "chatter"))
            std::cout << (fault == "flood" ? "xxxxxxxx" : "{}\n");
    }
    return 0;
}
