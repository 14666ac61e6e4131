#pragma once

#include "imported_game.h"
#include "tetrio_options.h"

#include <QJsonArray>
#include <QJsonObject>

namespace stackwell {

/// One player's round, from either layout of TETR.IO's files.
struct TetrioStream {
    QString name;
    TetrioOptions options;
    QJsonArray events;
    int lastFrame = 0;
    QString outcome;
    QJsonObject totals;
    QJsonArray lastBoard; ///< Empty if the file has none.

    /// `name` is what the file calls the player outside the stream, if anything.
    static Result<TetrioStream> parse(const QJsonObject& json, const QString& name, const QDateTime& played);

    bool hasWon() const { return outcome == u"winner" || outcome == u"clear"; }

    /// Plays the events, and checks what comes of them against the totals and the last board.
    WellRecording play(const Setup& setup) const;
};

} // namespace stackwell
