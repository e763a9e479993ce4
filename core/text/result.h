#pragma once

#include "core/text/diagnostic.h"

#include <variant>

namespace hearth {

/// A value, or the reason why there is none.
template<typename T = std::monostate>
class [[nodiscard]] Result
{
public:
    Result() = default;
    Result(T value)
        : m_state(std::move(value))
    {
    }
    Result(Diagnostic error)
        : m_state(std::move(error))
    {
    }

    explicit operator bool() const { return m_state.index() == 0; }
    const T &operator*() const & { return std::get<T>(m_state); }
    T operator*() && { return std::get<T>(std::move(m_state)); }
    const T *operator->() const { return &std::get<T>(m_state); }
    const Diagnostic &error() const { return std::get<Diagnostic>(m_state); }

    /// The value, for use inside attempt(); throws the error.
    T orThrow() const
    {
        if (!*this)
            throw error();
        return **this;
    }

private:
    std::variant<T, Diagnostic> m_state;
};

/// Runs a recursive reader that gives up by throwing a Diagnostic.
template<typename Function>
auto attempt(Function function) -> Result<decltype(function())>
{
    try {
        return function();
    } catch (const Diagnostic &error) {
        return error;
    }
}

} // namespace hearth
