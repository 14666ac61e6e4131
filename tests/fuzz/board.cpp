#include "board_format.h"
#include "fuzz_input.h"
#include "random_play.h"
#include "scenario.h"
#include "state_json.h"
#include "text_input.h"

void fuzz(const QByteArray& bytes)
{
    using namespace stackwell;
    for (const char* words : {"mode=marathon", "mode=retro", "mode=arcade", "mode=classic size=4x8"}) {
        Setup setup = setupFrom(words);
        if (!parseBoard(decodeText(bytes), setup).assignTo(setup.board))
            require(!stateJson(replay(randomRecording(setup, Seed{1}, 40))).isEmpty());
    }
}
