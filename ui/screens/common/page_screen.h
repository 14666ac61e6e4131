#pragma once

#include "game_button.h"
#include "screen.h"

#include <QHBoxLayout>
#include <QVBoxLayout>

#include <functional>

namespace stackwell {

class Caption;
class Plate;

/// A screen that is visited on top of another: a title, a body and a row of buttons on one card. Esc goes back.
class PageScreen : public Screen {
    Q_OBJECT

protected:
    /// The card grows no larger than `largestEms`.
    PageScreen(Navigator& navigator, QSizeF largestEms);

    void setTitle(const QString& title);
    /// The room beside the title.
    QHBoxLayout& header() const { return *m_header; }
    QVBoxLayout& body() const { return *m_body; }
    /// For a screen that calls it something else.
    GameButton& backButton() const { return *m_back; }
    /// Adds a button at the foot, after the others.
    GameButton* addButton(GameButton::Weight weight, const std::function<void()>& action);

    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void spaceOut();

    QSizeF m_largestEms;
    Plate* m_card;
    Caption* m_title;
    QHBoxLayout* m_header;
    QVBoxLayout* m_body;
    QHBoxLayout* m_foot;
    GameButton* m_back = nullptr;
};

} // namespace stackwell
