#pragma once

#include <QFrame>

class QLabel;
class QLineEdit;

namespace hearth {

class CodeText;

/// Finds text in the code that is shown. It is hidden until it is asked for.
class FindBar : public QFrame
{
    Q_OBJECT

public:
    FindBar();

    void open(CodeText &code);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Direction { Stay, Next, Previous };
    void findText(Direction step);

    QLineEdit *m_sought;
    QLabel *m_count;
    CodeText *m_code = nullptr;
};

} // namespace hearth
