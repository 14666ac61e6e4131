#include "solving.h"

#include "key_script.h"
#include "scenario.h"
#include "setup_format.h"

namespace stackwell {

bool meetsGoal(const Setup& setup, const Solution& solution)
{
    Game game(setup, *parseHandling(fieldsFrom("arr=0 sdf=instant"), {}));
    runKeyScript(*parseKeyScript(keyWordsFor(solution)), game);
    return game.status() == Status::Won && game.tally().pieces == std::ssize(solution);
}

} // namespace stackwell
