#include "fumen_games.h"
#include "fumen_json.h"
#include "fuzz_input.h"
#include "scenario.h"

void fuzz(const QByteArray& bytes)
{
    using namespace stackwell;
    for (const Result<Fumen>& pages : {decodeFumen(QString::fromUtf8(bytes)), parseFumenJson(bytes)}) {
        const Result<QString> text = pages ? encodeFumen(*pages) : pages.error();
        if (!text || pages->isEmpty())
            continue;
        const Result<Fumen> again = decodeFumen(*text);
        require(again && again->size() == pages->size() && again->last().field == pages->last().field);
        require(!replay(practiceFrom(*pages, 0, setupFrom("mode=practice"))).isOver());
    }
}
