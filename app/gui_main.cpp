#include "launch.h"

int main(int argc, char** argv)
{
    return stackwell::runGame(argc, argv);
}
