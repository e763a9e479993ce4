#pragma once

#include <QFrame>

namespace hearth {

class Canvas;

/// Says how to begin on an empty canvas, with a button for each pattern.
class PatternOffer : public QFrame
{
    Q_OBJECT

public:
    explicit PatternOffer(Canvas &canvas);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void reposition();
};

} // namespace hearth
