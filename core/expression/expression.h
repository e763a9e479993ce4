#pragma once

#include "core/text/ids.h"

#include <QHash>
#include <QList>

#include <atomic>
#include <functional>
#include <memory>
#include <span>
#include <variant>

namespace hearth {

struct HclType;

namespace expr {
struct Null;
struct Boolean;
struct Number;
struct Text;
struct List;
struct Map;
struct Name;
struct Reference;
struct DeploymentName;
struct Member;
struct Members;
struct Attribute;
struct Index;
struct Template;
struct Conditional;
struct Call;
struct For;

template<typename T, typename... Forms>
concept OneOf = (std::same_as<T, Forms> || ...);

template<typename T>
concept Any = OneOf<T, Null, Boolean, Number, Text, List, Map, Name, Reference, DeploymentName,
                    Member, Members, Attribute, Index, Template, Conditional, Call, For>;
} // namespace expr

/// An immutable, tool-neutral tree. Copies share their nodes.
///
/// Values are expressions too: evaluation gives a constant or, where something is not known before
/// deployment, the expression that is left.
class Expression
{
public:
    /// Null.
    Expression() = default;
    template<expr::Any Form>
    Expression(Form value);

    template<expr::Any Form>
    const Form *as() const;
    template<typename... Visitors>
    auto visit(Visitors... visitors) const;

    bool isNull() const;
    /// Whether it holds only literals, lists and maps.
    bool isConstant() const;
    /// How many nodes it has, where sixteen characters of a text count as one more.
    qsizetype weight() const;
    /// The element that a bare reference names; empty for any other form.
    ElementId target() const;
    /// The items of a list; nothing for null; otherwise the expression alone.
    QList<Expression> items() const;
    /// The same without a copy, for as long as this expression lasts.
    std::span<const Expression> itemSpan() const &;
    /// The parts of a template; otherwise the expression alone.
    QList<Expression> parts() const;
    /// The entries of a map; nothing for any other form.
    QList<std::pair<QString, Expression>> entries() const;
    /// The entry of a map, in constant time; null if there is none.
    const Expression *find(const QString &key) const;
    /// The value of a map's key; null if there is none.
    Expression field(const QString &key) const;
    /// The call, if this is one of that function.
    const expr::Call *call(const QString &function) const;
    /// The elements referred to anywhere inside.
    QList<ElementId> references() const;
    void addReferencesTo(QList<ElementId> &found) const;
    /// The element that a bare reference names, or whose attribute this is.
    ElementId subject() const;
    /// The same, also for a member of a repeat: `server.web[0].address`.
    ElementId subjectOrItsRepeat() const;
    /// Whether that form occurs anywhere inside.
    template<expr::Any Form>
    bool holds() const
    {
        return any([](const Expression &node) { return node.as<Form>(); });
    }

    /// Whether any node passes the test.
    bool any(const std::function<bool(const Expression &)> &test) const;

    using Transform = std::function<Expression(const Expression &)>;
    QList<Expression> children() const;
    Expression withChildren(const Transform &transform) const;
    /// Transforms every node, children first.
    Expression rewritten(const Transform &transform) const;
    /// The same, but it passes over the parts that are constant, which may be large.
    Expression rewrittenOutsideConstants(const Transform &transform) const;

    bool operator==(const Expression &other) const;

private:
    struct Node;
    std::shared_ptr<const Node> m_node;
};

} // namespace hearth

Q_DECLARE_TYPEINFO(hearth::Expression, Q_RELOCATABLE_TYPE);

namespace hearth {

namespace expr {

struct Null {
    /// Set after HCL has converted the null to a type. A typed null makes the values beside it
    /// convert too.
    std::shared_ptr<const HclType> type = {};
    bool operator==(const Null &) const { return true; }
};

struct Boolean {
    bool value;
    bool operator==(const Boolean &) const = default;
};

struct Number {
    double value;
    QString digits = {}; ///< The exact number, if the shortest decimal of `value` is not.
    int bits = 512; ///< The precision that HCL computes with.
    bool isFloat = false; ///< Heat has it as a float even if it is whole, and so spells it “8.0”.

    QString toString() const;
    bool operator==(const Number &other) const
    {
        return value == other.value && (value == 0 || digits == other.digits);
    }
};

struct Text {
    QString value;
    bool operator==(const Text &) const = default;
};

struct List {
    QList<Expression> items;
    std::shared_ptr<const HclType> type = {}; ///< Null for a tuple, which is what brackets make.
    bool operator==(const List &other) const { return items == other.items; }
};

struct Map {
    QList<std::pair<QString, Expression>> entries;
    std::shared_ptr<const HclType> type = {}; ///< Null for an object, which is what braces make.

    const Expression *find(const QString &key) const;
    void set(const QString &key, const Expression &value);
    /// Removes an entry, and gives its value; null if there is none.
    Expression take(const QString &key);
    bool operator==(const Map &other) const { return entries == other.entries; }
};

/// A variable of a `for`, or the first word of an address that names nothing in the design.
struct Name {
    QString name;
    bool operator==(const Name &) const = default;
};

/// A resource or a parameter.
struct Reference {
    ElementId target;
    bool operator==(const Reference &) const = default;
};

/// The name of the Heat stack, or the variable that stands for it in HCL.
struct DeploymentName {
    bool operator==(const DeploymentName &) const = default;
};

/// The index, key or value of the current member of a repeat.
struct Member {
    enum class Part { Index, Key, Value };
    Part part;
    bool operator==(const Member &) const = default;
};

/// A repeated resource, or its attribute, seen from outside the repeat: a list with an item for
/// each member or, given a key, that member's. resolveScopes() makes these; files never hold them.
struct Members {
    Expression value;
    Expression key;
    bool operator==(const Members &) const = default;
};

struct Attribute {
    Expression object;
    QString name;
    bool operator==(const Attribute &) const = default;
};

struct Index {
    Expression collection;
    Expression key;
    bool operator==(const Index &) const = default;
};

/// Text with interpolated expressions. Build one with concatenate(), which keeps it canonical.
struct Template {
    QList<Expression> parts;
    bool operator==(const Template &) const = default;
};

struct Conditional {
    Expression condition;
    Expression then;
    Expression otherwise;
    bool operator==(const Conditional &) const = default;
};

/// A function or, named by its symbol, an operator.
struct Call {
    QString function;
    QList<Expression> arguments;
    bool operator==(const Call &) const = default;
};

/// The variable of a For that stands for a splat, as in `list[*].id`.
inline const QString splatItem = "*";

/// `[for key, value in collection : body if filter]`
struct For {
    QString key; ///< May be empty.
    QString value;
    Expression collection;
    Expression body;
    Expression filter; ///< May be null.
    Expression entryKey = {}; ///< If set, the result is a map: `{for … : entryKey => body}`.
    bool grouped = false; ///< Each key of that map gets a list of all its values.
    bool operator==(const For &) const = default;
};

} // namespace expr

struct Expression::Node {
    std::variant<expr::Null, expr::Boolean, expr::Number, expr::Text, expr::List, expr::Map,
                 expr::Name, expr::Reference, expr::DeploymentName, expr::Member, expr::Members,
                 expr::Attribute, expr::Index, expr::Template, expr::Conditional, expr::Call,
                 expr::For>
        form;
    bool isConstant = false;
    qsizetype weight = 1;
    /// An index of a large map's keys. The first look-up builds it, on any thread.
    mutable std::atomic<const QHash<QString, qsizetype> *> positions = nullptr;

    template<expr::Any Form>
    explicit Node(Form &&value)
        : form(std::forward<Form>(value))
    {
        summarize();
    }
    ~Node() { delete positions.load(std::memory_order_acquire); }
    Q_DISABLE_COPY_MOVE(Node)

private:
    void summarize();
};

template<expr::Any Form>
Expression::Expression(Form value)
    : m_node(std::make_shared<const Node>(std::move(value)))
{
}

template<expr::Any Form>
const Form *Expression::as() const
{
    return m_node ? std::get_if<Form>(&m_node->form) : nullptr;
}

inline bool Expression::isConstant() const
{
    return !m_node || m_node->isConstant;
}

inline ElementId Expression::target() const
{
    const auto *reference = as<expr::Reference>();
    return reference ? reference->target : ElementId();
}

inline qsizetype Expression::weight() const
{
    return m_node ? m_node->weight : 1;
}

inline bool Expression::isNull() const
{
    return !m_node || std::holds_alternative<expr::Null>(m_node->form);
}

template<typename... Visitors>
auto Expression::visit(Visitors... visitors) const
{
    struct Overloads : Visitors... {
        using Visitors::operator()...;
    };
    const Overloads overloads{visitors...};
    return m_node ? std::visit(overloads, m_node->form) : overloads(expr::Null{});
}

/// Joins parts into text: a literal if all are literals, otherwise a template of two or more parts.
Expression concatenate(const QList<Expression> &parts);

/// A map if all the keys are text, of which the last of equals wins; otherwise a call of zipmap.
Expression mapOf(const expr::List &keys, const expr::List &values);
/// By code points, as both tools sort text.
bool sortsBefore(QStringView a, QStringView b);
/// In the order in which HCL visits a map.
expr::Map sortedByKey(expr::Map map);

/// The expression with a value in place of each free use of a variable.
Expression substituted(const Expression &expression, const QString &variable,
                       const Expression &value);

/// The shortest decimal form that reads back as the same number.
QString numberToString(double value);

} // namespace hearth
