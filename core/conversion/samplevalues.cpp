#include "core/conversion/samplevalues.h"

#include "core/model/parametervalues.h"
#include "core/model/typedvalues.h"

namespace hearth::conversion {

using namespace expr;

namespace {

QList<Expression> scalarsLike(const Expression &usual, QList<Expression> literals)
{
    constexpr qsizetype mostLiterals = 12;
    literals.removeIf(
        [&](const Expression &each) { return HclType::of(each) != HclType::of(usual); });
    literals = literals.mid(0, mostLiterals);
    if (usual.as<Boolean>())
        return {Boolean{true}, Boolean{false}};
    if (usual.as<Number>())
        return QList<Expression>{Number{1},  Number{0},   Number{2},
                                 Number{-1}, Number{2.5}, Number{1234567}}
        + literals;
    QList<Expression> texts;
    for (const char *text : {"other", "", "true", "false", "1", "0", "07", "a,b", "é \"/&:<"})
        texts << Text{text};
    return usual.as<Text>() ? texts + literals : QList<Expression>();
}

/// Each differs from the value in one place.
QList<Expression> variantsOf(const Expression &value, const QList<Expression> &literals)
{
    constexpr qsizetype mostParts = 6;
    const QList<Expression> parts = value.children();
    if (!value.as<List>() && !value.as<Map>())
        return scalarsLike(value, literals);
    // Null takes the part out.
    const auto with = [&](qsizetype position, const Expression &part) -> Expression {
        List list{parts};
        Map map{value.entries()};
        list.items.resize(std::max(parts.size(), position + 1));
        map.entries.resize(list.items.size(), {"further", {}});
        list.items[position] = map.entries[position].second = part;
        list.items.remove(position, part.isNull() ? 1 : 0);
        map.entries.remove(position, part.isNull() ? 1 : 0);
        return value.as<List>() ? Expression(list) : map;
    };
    const Expression first = parts.isEmpty() ? Text{"other"} : parts.first();
    QList<Expression> variants
        = {with(parts.size(), first), value.as<List>() ? Expression(List{}) : Map{}};
    for (const Expression &item : variantsOf(first, literals))
        variants << with(parts.size(), item);
    for (qsizetype i = 0; i < std::min(parts.size(), mostParts); ++i) {
        variants << with(i, {});
        for (const Expression &item : variantsOf(parts[i], literals))
            variants << with(i, item);
    }
    return variants;
}

/// Null if the type says too little.
Expression someValueOf(const HclType &type)
{
    List list;
    Map map;
    for (const HclType &part : type.parts) {
        map.entries.append({type.names.value(list.items.size(), "key"), someValueOf(part)});
        if (list.items.emplace_back(map.entries.last().second).isNull())
            return {};
    }
    using enum HclType::Kind;
    switch (type.kind) {
    case Any: return {};
    case String: return Text{"some"};
    case Number: return expr::Number{1};
    case Bool: return Boolean{true};
    case Map:
    case Object: return map;
    default: return list;
    }
}

} // namespace

QList<Expression> samplesOfAnyType(Target source)
{
    const Expression text = Text{"é \"/&:<"};
    return source == Target::Hot ? QList<Expression>{text, Boolean{true}, Number{1}} : QList{text};
}

QList<Expression> sampleValuesOf(const Parameter &parameter, const Expression &usual,
                                 const QList<Expression> &literals, Target source)
{
    constexpr qsizetype most = 150;
    const QList<Expression> &choices = parameter.constraints.choices;
    if (!choices.isEmpty() && parameter.type != ParameterType::List)
        return choices;
    const HclType type = hclTypeOf(parameter);
    const Expression some = parameter.constraints.format == TextFormat::Cidr ? Text{"10.0.1.0/24"}
                                                                             : someValueOf(type);
    const Expression start = usual.isNull() ? some : usual;
    QList<Expression> samples
        = start.isNull() ? QList<Expression>() : QList{start} + variantsOf(start, literals);
    if (start == List{} || start == Map{})
        samples += variantsOf(samples[1], {});
    for (const Expression &other : literals) {
        if ((other.as<List>() && start.as<List>()) || (other.as<Map>() && start.as<Map>()))
            samples << other;
    }
    // Where any type will do, a number beside text shows what HCL would convert.
    if (start.as<Map>() && type.kind == HclType::Kind::Any)
        samples << Map{start.entries() + Map{{{"number", Number{1}}, {"text", Text{}}}}.entries};
    for (const Expression &part : source == Target::Hot && parameter.type == ParameterType::Any
             ? samplesOfAnyType(source)
             : QList<Expression>())
        samples << start.withChildren([&](const Expression &) { return part; });
    const qsizetype stride = samples.size() / most + 1;
    samples.removeIf(
        [stride, i = qsizetype(0)](const Expression &) mutable { return i++ % stride != 0; });
    // Drop the samples that the tools would refuse.
    samples.removeIf([&](const Expression &sample) {
        const bool fits = source == Target::Hot || attempt([&] { return converted(sample, type); });
        return !fits || !brokenConstraint(parameter, sample).isEmpty();
    });
    return samples;
}

} // namespace hearth::conversion
