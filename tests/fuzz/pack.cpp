#include "fuzz_input.h"
#include "opener_book_format.h"
#include "pack_format.h"
#include "solution.h"
#include "text_input.h"

void fuzz(const QByteArray& bytes)
{
    using namespace stackwell;
    const QString text = decodeText(bytes);
    if (const Result<OpenerBook> book = parseOpenerBook(text); book && !book->empty())
        require(static_cast<bool>(parseOpenerBook(formatOpener(book->front()))));
    const Result<Pack> pack = parsePack(text);
    if (!pack)
        return;
    require(static_cast<bool>(parsePack(formatPack(*pack))));
    if (const Exercise& exercise = pack->lessons.first().exercise; exercise.isFixed())
        solve(exercise);
}
