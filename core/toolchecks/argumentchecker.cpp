#include "core/toolchecks/argumentchecker.h"

#include "core/expression/pythonvalues.h"
#include "core/expression/valuetype.h"
#include "core/model/nativecode.h"
#include "core/model/resource.h"
#include "core/recognition/spelling.h"
#include "core/text/address.h"
#include "core/text/names.h"
#include "core/text/tr.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace hearth::toolchecks {

using namespace expr;
using schema::Field;

namespace {

QString quotedPath(const QStringList &steps)
{
    return "“" + steps.join('.') + "”";
}

QString describeWanted(const Field &field)
{
    switch (field.type) {
    case Field::Type::Integer: return Tr::tr("a whole number");
    case Field::Type::Number: return hearth::describe(ValueType::Number);
    case Field::Type::Boolean: return hearth::describe(ValueType::Boolean);
    case Field::Type::List:
    case Field::Type::Set: return hearth::describe(ValueType::List);
    case Field::Type::Map: return hearth::describe(ValueType::Map);
    default: return hearth::describe(ValueType::Text);
    }
}

/// The name that shares the most words with the given one, such as `dns_nameservers` for
/// `dns_servers`; empty if none shares any.
QString nearestByWords(const QString &given, const QStringList &names)
{
    QString nearest;
    qsizetype most = 0;
    for (const QString &name : names) {
        qsizetype shared = 0;
        for (const QString &word : given.toLower().split('_'))
            shared += word.size() > 2 && name.toLower().contains(word) ? word.size() : 0;
        if (shared > most || (shared == most && name.size() < nearest.size()))
            std::tie(nearest, most) = std::pair(name, shared);
    }
    return nearest;
}

bool isNullInSource(const Expression &value)
{
    return value.isNull() || value == HclCode{"null"};
}

bool convertsInHeat(Field::Type type, const Expression &scalar)
{
    const std::optional<Number> number
        = scalar.as<Text>() ? python::numberOf(toText(scalar)) : Number{0};
    switch (type) {
    case Field::Type::Text: return !scalar.as<Number>() || !scalar.as<Number>()->isFloat;
    case Field::Type::Integer: return number && !number->isFloat;
    case Field::Type::Number: return number.has_value();
    default: return QStringList{"true", "false"}.contains(python::textOf(scalar).toLower());
    }
}

bool convertsInHcl(Field::Type type, const Expression &scalar)
{
    const Result<bool> converts = attempt([&] {
        if (type == Field::Type::Boolean)
            toBoolean(scalar);
        const double number
            = type == Field::Type::Integer || type == Field::Type::Number ? toNumber(scalar) : 0;
        return type != Field::Type::Integer || number == std::floor(number);
    });
    return converts && *converts;
}

bool hasFormat(Field::Format format, const QString &text)
{
    const bool isAddress = IpAddress::parse(text).has_value();
    return format == Field::Format::Any || (format != Field::Format::Range && isAddress)
        || (format != Field::Format::Address && Cidr::parse(text));
}

} // namespace

QString describe(const HclType &type)
{
    using enum HclType::Kind;
    static const QMap<HclType::Kind, ValueType> types
        = {{String, ValueType::Text},  {HclType::Kind::Number, ValueType::Number},
           {Bool, ValueType::Boolean}, {HclType::Kind::List, ValueType::List},
           {Tuple, ValueType::List},   {HclType::Kind::Map, ValueType::Map},
           {Object, ValueType::Map}};
    return type.kind == Set ? Tr::tr("a set") : hearth::describe(types.value(type.kind));
}

ArgumentChecker::ArgumentChecker(Target format, const ElementId &element, QString name,
                                 TypeOf typeOf, Diagnostics &out)
    : m_format(format)
    , m_element(element)
    , m_name(std::move(name))
    , m_typeOf(std::move(typeOf))
    , m_out(out)
{
}

const schema::ResourceType *ArgumentChecker::typeNamed(const QString &type)
{
    const schema::ResourceType *found = schema::find(type);
    if (found && !found->arguments.version.isEmpty())
        warnOfVersion({}, type, found->arguments.version);
    if (found)
        return found->arguments.listsFields ? found : nullptr;
    // Any other type may come from a plug-in, or from another provider.
    static const PerTarget<QStringList> names
        = {schema::typeNames(Target::Hot), schema::typeNames(Target::Hcl)};
    static const QRegularExpression ofProvider(R"(\A(data\.)?openstack_)");
    const QString near = closeMatch(type, names[m_format]);
    if (!near.isEmpty() || type.contains(ofProvider)) {
        const QString meant = near.isEmpty() ? nearestByWords(type, names[m_format]) : near;
        report("unknown-type", {},
               (m_format == Target::Hot ? Tr::tr("Heat has no type %1")
                                        : Tr::tr("OpenTofu's provider has no type %1"))
                   .arg(type),
               suggestion(meant, {meant}));
    }
    return nullptr;
}

void ArgumentChecker::checkAll(const Field &schema, const Map &arguments)
{
    checkEntries(schema, arguments, {});
}

void ArgumentChecker::checkSome(const Field &schema, const Map &arguments)
{
    const QScopedValueRollback inPart(m_isWhole, false);
    checkEntries(schema, arguments, {});
}

void ArgumentChecker::checkOne(const Field &field, const Expression &value)
{
    checkValue(field, value, {field.name});
}

void ArgumentChecker::checkEntries(const Field &record, const Map &entries, const Steps &at)
{
    const qsizetype before = m_out.size();
    for (const auto &[spelled, value] : entries.entries) {
        const NativeKey key(spelled);
        const bool isBlock = m_format == Target::Hcl && key.isBlock();
        const Steps here = at + Steps{isBlock ? key.word() : spelled};
        const Field *field = record.field(here.last());
        if (key == native::labels) {
            report("unknown-argument", at,
                   Tr::tr("the block %1 takes no label").arg(quotedPath(at)),
                   Tr::tr("Remove the label."));
        } else if (!field) {
            reportUnknown(record, here);
        } else if (!field->version.isEmpty()) {
            warnOfVersion(here, quotedPath(here), field->version);
        } else if (field->output) {
            if (!isNullInSource(value))
                report("unknown-argument", here,
                       Tr::tr("%1 is read-only, so it cannot be set").arg(quotedPath(here)),
                       Tr::tr("Remove it."));
        } else if (field->block != isBlock) {
            report("unknown-argument", here,
                   (isBlock ? Tr::tr("%1 is an argument, not a block")
                            : Tr::tr("%1 is a block, not an argument"))
                       .arg(quotedPath(here)),
                   (isBlock ? Tr::tr("Write “%1 = …”.") : Tr::tr("Write “%1 { … }”."))
                       .arg(field->name));
        } else if (isBlock) {
            checkBlocks(*field, value, here);
        } else {
            checkValue(*field, value, here);
        }
    }
    // A misspelt argument is not also reported as missing.
    const auto isMisspelt = [](const Diagnostic &each) { return each.code == "unknown-argument"; };
    if (m_isWhole && std::none_of(m_out.cbegin() + before, m_out.cend(), isMisspelt))
        checkPresence(record, entries, at);
}

void ArgumentChecker::reportUnknown(const Field &record, const Steps &at)
{
    QStringList names;
    for (const Field *each : record.currentFields()) {
        if (!each->output)
            names << each->name;
    }
    const QString near
        = closeMatch(at.last(), names).isEmpty() ? nearestByWords(at.last(), names) : QString();
    const bool isOfType = record.name.contains("::") || record.name.contains('_');
    const QString owner = at.size() > 1 ? quotedPath(at.first(at.size() - 1))
        : isOfType                      ? record.name
                                        : Tr::tr("this resource");
    report("unknown-argument", at, Tr::tr("%1 has no setting “%2”").arg(owner, at.last()),
           names.isEmpty() ? Tr::tr("Remove it.")
                           : suggestion(near.isEmpty() ? at.last() : near, names));
}

void ArgumentChecker::checkPresence(const Field &record, const Map &entries, const Steps &at)
{
    const auto valueOf = [&](const QString &name) {
        const Expression *found
            = entries.find(name) ? entries.find(name) : entries.find(NativeKey::block(name));
        return found ? *found : Expression();
    };
    const auto mayBeSet = [&](const QString &name) {
        return m_format == Target::Hot ? entries.find(name) != nullptr
                                       : !isNullInSource(valueOf(name));
    };
    const auto isSet = [&](const QString &name) { return isSurelySet(valueOf(name)); };
    for (const Field &field : record.fields) {
        if (!field.required && field.anyOf.isEmpty() && field.conflicts.isEmpty()
            && field.needs.isEmpty())
            continue;
        const Steps here = at + Steps{field.name};
        if ((field.required || !field.anyOf.isEmpty()) && !mayBeSet(field.name)
            && std::ranges::none_of(field.anyOf, mayBeSet)) {
            QStringList others = field.anyOf;
            others.removeIf([&](const QString &name) {
                return record.field(name) && record.field(name)->retired;
            });
            report("missing-value", here, Tr::tr("%1 is not set").arg(quotedPath(here)),
                   others.isEmpty() ? Tr::tr("Give it %1.").arg(describeWanted(field))
                                    : Tr::tr("Set it, or one of: %1.").arg(others.join(", ")));
            return;
        }
        if ((field.conflicts.isEmpty() && field.needs.isEmpty()) || !isSet(field.name))
            continue;
        if (const auto rival = std::ranges::find_if(field.conflicts, isSet);
            rival != field.conflicts.end()) {
            return report(
                "conflicting-values", here,
                Tr::tr("%1 cannot be set together with “%2”").arg(quotedPath(here), *rival),
                Tr::tr("Remove one of the two."));
        }
        if (const auto lacking = std::ranges::find_if_not(field.needs, mayBeSet);
            lacking != field.needs.end()) {
            return report("missing-value", here,
                          Tr::tr("%1 needs “%2” to be set too").arg(quotedPath(here), *lacking),
                          Tr::tr("Set both, or neither."));
        }
    }
}

/// A variable may be null, and Heat takes what is empty for unset.
bool ArgumentChecker::isSurelySet(const Expression &value) const
{
    if (value.isConstant())
        return !recognition::isBlank(value) || (m_format == Target::Hcl && value == Text{});
    if (value.as<List>())
        return std::ranges::any_of(value.items(),
                                   [this](const Expression &item) { return isSurelySet(item); });
    const auto *attribute = value.as<Attribute>();
    return value.as<Template>() || value.as<Map>() || native::isWhole(value)
        || (attribute && attribute->name == "id" && attribute->object.as<Call>()
            && m_typeOf(value) != HclType());
}

void ArgumentChecker::checkBlocks(const Field &field, const Expression &blocks, const Steps &at)
{
    qsizetype count = 0;
    for (const Expression &item : blocks.items()) {
        // A dynamic block is a loop or, once that is worked out, a list.
        const QList<Expression> records
            = item.as<For>() ? QList{item.as<For>()->body} : item.items();
        count += item.as<For>() ? 0 : records.size();
        for (const Expression &record : records) {
            if (field.item && record.as<Map>())
                checkEntries(*field.item, *record.as<Map>(), at);
        }
    }
    if (field.most && double(count) > *field.most) {
        report("invalid-value", at,
               Tr::tr("there are too many %2 blocks (%1)").arg(count).arg(quotedPath(at)),
               Tr::tr("Keep at most %1.").arg(*field.most));
    }
}

bool ArgumentChecker::fits(const Field &field, const Expression &value) const
{
    using Kind = HclType::Kind;
    const Kind given = value.as<List>() ? Kind::List
        : value.as<Map>()               ? Kind::Map
                                        : m_typeOf(value).kind;
    const bool isList = given == Kind::List || given == Kind::Set || given == Kind::Tuple;
    const bool isMap = given == Kind::Map || given == Kind::Object;
    if (field.type == Field::Type::Any || given == Kind::Any
        || (field.converts && given == Kind::String))
        return true;
    if (field.isList() || field.type == Field::Type::Map)
        return field.isList() ? isList : isMap || (field.converts && isList);
    if (isList || isMap)
        return false;
    if (value.isConstant())
        return (m_format == Target::Hot ? convertsInHeat : convertsInHcl)(field.type, value);
    if (field.type == Field::Type::Boolean)
        return given != Kind::Number;
    return field.type == Field::Type::Text || given != Kind::Bool || m_format == Target::Hot;
}

void ArgumentChecker::checkValue(const Field &field, const Expression &value, const Steps &at)
{
    if (isNullInSource(value))
        return;
    if (!fits(field, value)) {
        const bool isScalar
            = value.isConstant() && !value.as<List>() && !value.as<Map>() && !field.secret;
        return report("invalid-type", at,
                      Tr::tr("%1 needs %2, but has %3")
                          .arg(quotedPath(at), describeWanted(field),
                               isScalar ? "“" + toText(value).simplified().left(40) + "”"
                                        : describe(m_typeOf(value))),
                      field.type == Field::Type::Text && value.as<Number>()
                          ? Tr::tr("Put it in quotes.")
                          : Tr::tr("Give %1.").arg(describeWanted(field)));
    }
    if (value.as<Map>() && field.listsFields) {
        checkEntries(field, *value.as<Map>(), at);
    } else if (value.as<List>() || value.as<Map>()) {
        for (const Expression &item : value.children()) {
            if (field.item)
                checkValue(*field.item, item, at);
            if (item.as<Text>())
                checkChoice(field, toText(item), at);
        }
        checkBounds(field, double(value.children().size()), at);
    } else if (value.isConstant()) {
        if (field.type != Field::Type::Any && !field.converts)
            checkScalar(field, value, at);
    } else if (const HclType type = m_typeOf(value); field.item && type.isCollection()) {
        // Only the type of the items is known.
        const TypeOf ofItems = [&](const Expression &) { return type.parts.front(); };
        const QScopedValueRollback items(m_typeOf, ofItems);
        checkValue(*field.item, Name{}, at);
    }
}

void ArgumentChecker::checkScalar(const Field &field, const Expression &value, const Steps &at)
{
    const bool isNumber = field.type == Field::Type::Integer || field.type == Field::Type::Number;
    if (isNumber) {
        const Result<double> number = attempt([&] { return toNumber(value); });
        if (number) {
            checkChoice(field, numberToString(*number), at);
            checkBounds(field, *number, at);
        }
        return;
    }
    const QString text = m_format == Target::Hot ? python::textOf(value) : toText(value);
    checkChoice(field, text, at);
    checkBounds(field, double(text.toUcs4().size()), at);
    if (!field.pattern.isEmpty() && !text.contains(QRegularExpression(field.pattern))) {
        report("invalid-value", at, Tr::tr("%1 cannot be “%2”").arg(quotedPath(at), text),
               Tr::tr("It must match the pattern %1.").arg(field.pattern));
    }
    if (!hasFormat(field.format, text)) {
        const bool isRange = field.format == Field::Format::Range;
        report(isRange ? "invalid-cidr" : "invalid-address", at,
               Tr::tr("%1 cannot be “%2”").arg(quotedPath(at), text),
               isRange ? Tr::tr("Write it like 10.0.1.0/24 or fd00:1::/64.")
                       : Tr::tr("Write it like 10.0.1.5 or fd00:1::5."));
    }
}

void ArgumentChecker::checkChoice(const Field &field, const QString &text, const Steps &at)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (field.choices.isEmpty() || field.type == Field::Type::Boolean
        || field.choices.contains(text, field.anyCase ? Qt::CaseInsensitive : Qt::CaseSensitive)
        || (isNumber && field.orNumber && number >= field.orNumber->first
            && number <= field.orNumber->second))
        return;
    if (field.laterChoices.contains(text))
        return warnOfVersion(at, "“" + text + "”", Tr::tr("Heat after Zed"));
    const qsizetype inOtherCase = field.choices.indexOf(QRegularExpression(
        QRegularExpression::escape(text), QRegularExpression::CaseInsensitiveOption));
    report("invalid-value", at, Tr::tr("%1 cannot be “%2”").arg(quotedPath(at), text),
           suggestion(field.choices.value(inOtherCase, text), field.choices));
}

void ArgumentChecker::checkBounds(const Field &field, double size, const Steps &at)
{
    const bool isUnder = size < field.least.value_or(size);
    if (!isUnder && size <= field.most.value_or(size))
        return;
    const bool isNumber = field.type == Field::Type::Integer || field.type == Field::Type::Number;
    report("invalid-value", at,
           (isNumber ? Tr::tr("%1 cannot be %2") : Tr::tr("%1 cannot have a length of %2"))
               .arg(quotedPath(at), numberToString(size)),
           isUnder ? Tr::tr("The minimum is %1.").arg(numberToString(field.least.value_or(0)))
                   : Tr::tr("The maximum is %1.").arg(numberToString(field.most.value_or(0))));
}

void ArgumentChecker::report(const QString &code, const Steps &at, const QString &summary,
                             const QString &remedy)
{
    m_out.append({.code = code,
                  .subject = {m_element, PropertyKey(at.value(0))},
                  .summary = Tr::tr("%1: %2").arg(m_name, summary),
                  .remedy = remedy});
}

void ArgumentChecker::warnOfVersion(const Steps &at, const QString &what, const QString &version)
{
    report("other-version", at, Tr::tr("%2 exists only in %1").arg(version, what),
           Tr::tr("Check that you deploy with such a version."));
    m_out.last().severity = Severity::Warning;
}

} // namespace hearth::toolchecks
