#include "gui/canvas/patternoffer.h"

#include "gui/canvas/canvas.h"
#include "gui/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hearth {

PatternOffer::PatternOffer(Canvas &canvas)
    : QFrame(canvas.viewport())
{
    setObjectName("patternOffer");
    auto *buttons = new QHBoxLayout;
    for (const PaletteEntry &entry : paletteOf({})) {
        if (entry.what.pattern.isEmpty())
            continue;
        QPushButton *button = widgets::button(entry.title);
        button->setIcon(entry.icon);
        button->setToolTip(widgets::toolTip(entry.help));
        connect(button, &QPushButton::clicked, &canvas,
                [&canvas, what = entry.what] { canvas.place(what); });
        buttons->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(10);
    layout->addWidget(
        widgets::label(tr("Click Subnet in the palette, and then Server."), "subtitle"), 0,
        Qt::AlignHCenter);
    layout->addWidget(widgets::label(tr("Or start from a ready-made pattern:"), "muted"), 0,
                      Qt::AlignHCenter);
    layout->addLayout(buttons);

    canvas.viewport()->installEventFilter(this);
    canvas.document().watch(
        this, {}, [this, &canvas] { setVisible(canvas.document().diagram().nodes.isEmpty()); });
}

bool PatternOffer::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show)
        reposition();
    return false;
}

void PatternOffer::reposition()
{
    resize(sizeHint());
    move(parentWidget()->rect().center() - rect().center());
}

} // namespace hearth
