#include "game/app/program.hpp"

int main(int argc, char** argv) { return underweave::run_underweave(argc, argv); }
