#pragma once

#include <QJsonObject>
#include <QList>

namespace stackwell {

// Small replays in the formats of other programs.

enum class TetrioLayout : std::uint8_t { Old, Current };

/// One player's round. Unless the options give another seed, the pieces begin with J, L, S, Z, I, T and O.
struct TetrioScript {
    /// Words that end in `@FRAME`: the keys of --keys, `attack4` for four rows with the hole in column 2, and `end`.
    QString events;
    QJsonObject options{};
    QJsonObject totals{};
    QString name = "ada";
    QString outcome = "topout";
};

QByteArray tetrioGame(TetrioLayout layout, const TetrioScript& script, const QString& mode = "custom");
QByteArray tetrioMatch(TetrioLayout layout, const QList<QList<TetrioScript>>& rounds);
/// Ada beats Bob, and then loses to him from the other side of the screen.
QByteArray tetrioMatchOfTwoRounds(TetrioLayout layout = TetrioLayout::Current, const QString& bobsName = "bob");

/// The actions are a tenth of a second apart, and are written as in the file: the number of a kind, and then for each
/// part of its data `:VALUE/BITS`.
QByteArray jstrisGame(const QString& actions, const QJsonObject& settings = {});

} // namespace stackwell
