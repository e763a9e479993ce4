#pragma once

#include <QApplication>

namespace hearth::cli {

/// While it lives, pictures can be painted, with or without a display.
class Painting
{
public:
    Painting() = default;

private:
    std::array<QByteArray, 3> m_words = {"hearth", "-platform", "offscreen"};
    std::array<char *, 3> m_arguments = {m_words[0].data(), m_words[1].data(), m_words[2].data()};
    int m_count = int(m_arguments.size());
    QApplication m_application{m_count, m_arguments.data()};
};

} // namespace hearth::cli
