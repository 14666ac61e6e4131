#include "pause_overlay.h"

#include "caption.h"
#include "game_activity.h"
#include "game_button.h"
#include "game_choices.h"
#include "game_model.h"
#include "language.h"
#include "names.h"

#include <QVBoxLayout>

namespace stackwell {

namespace {

constexpr qreal kPauseCardWidthEm = 18.5;

} // namespace

PauseOverlay::PauseOverlay(const GameActivity& activity, const GameChoices& choices, QWidget* parent)
    : Overlay(kPauseCardWidthEm, parent)
{
    auto* title = new Caption(TextStyle::Title, role::kText);
    auto* subtitle = new Caption(TextStyle::Small, role::kQuietText);
    subtitle->setWordWrap(true);
    for (Caption* caption : {title, subtitle}) {
        caption->setAlignment(Qt::AlignCenter);
        content().addWidget(caption);
    }
    content().addSpacing(ems(*this, 0.8));

    const auto addButton = [this](GameButton::Weight weight, Command command) {
        auto* button = new GameButton(weight);
        content().addWidget(button);
        connect(button, &GameButton::clicked, this, [this, command] { emit commandChosen(command); });
        return button;
    };
    GameButton* resume = addButton(GameButton::Weight::Primary, Command::Pause);
    GameButton* restart = addButton(GameButton::Weight::Normal, Command::Restart);
    GameButton* end = addButton(GameButton::Weight::Normal, Command::EndGame);
    GameButton* home = addButton(GameButton::Weight::Normal, Command::Home);
    setFocusProxy(resume);

    const GameModel& model = activity.model();
    const auto setTexts = [=, &activity, &model, &choices] {
        title->setText(tr("Paused"));
        if (model.hasGame())
            subtitle->setText(Names::of(model.game().setup(), choices.nameOf(model.game().setup())));
        resume->setText(tr("Resume"));
        restart->setText(tr("Restart"));
        end->setText(tr("End Game"));
        home->setText(model.hasGame() && activity.isWorthKeeping() ? tr("Save and Leave") : tr("Home"));
    };
    keepTranslated(this, setTexts);
    connect(&model, &GameModel::phaseChanged, this, setTexts);
}

} // namespace stackwell
