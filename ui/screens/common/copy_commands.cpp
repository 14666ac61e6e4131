#include "copy_commands.h"

#include "board_image.h"
#include "fumen_games.h"
#include "messages.h"
#include "moves_dialog.h"
#include "navigator.h"
#include "theme.h"

#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>

namespace stackwell {

namespace {

struct CopyCommands {
    Q_DECLARE_TR_FUNCTIONS(CopyCommands)
};

void copyFumen(Navigator& navigator, const CopySource& source, const Result<Fumen>& pages)
{
    const Result<QString> text = pages ? encodeFumen(*pages) : pages.error();
    if (!text) {
        showError(&navigator, {CopyCommands::tr("This cannot be copied: %1.").arg(text.error().cause)});
        return;
    }
    QGuiApplication::clipboard()->setText(*text);
    source.confirm(CopyCommands::tr("Copied as a fumen"));
}

void copyMoves(Navigator& navigator, const CopySource& source)
{
    navigator.pause();
    const Timeline timeline = source.timeline();
    const int count = timeline.lastGame().tally().pieces;
    const int placed = source.feed.game().tally().pieces;
    if (count == 0)
        source.confirm(CopyCommands::tr("No piece has been placed yet"));
    else if (const std::optional<Range> pieces =
                 askWhichMoves(navigator.window(), count, {placed < count ? placed + 1 : 1, count}))
        copyFumen(navigator, source, fumenOfMoves(timeline, *pieces));
}

void copyImage(const Navigator& navigator, const CopySource& source)
{
    QGuiApplication::clipboard()->setImage(boardImage(source.feed.game(), lookOf(navigator)));
    source.confirm(CopyCommands::tr("Copied as an image"));
}

} // namespace

CommandSet copyCommands(Navigator& navigator, const CopySource& source)
{
    const auto isEnabled = [source] { return source.feed.hasGame() && source.mayCopy(); };
    return {
        {Command::CopyPosition,
         {[&navigator, source] { copyFumen(navigator, source, fumenOf(source.feed.game())); }, isEnabled}},
        {Command::CopyMoves, {[&navigator, source] { copyMoves(navigator, source); }, isEnabled}},
        {Command::CopyImage, {[&navigator, source] { copyImage(navigator, source); }, isEnabled}},
    };
}

} // namespace stackwell
