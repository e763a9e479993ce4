#include "core/expression/exactnumber.h"

#include "core/expression/valuetype.h"

#include <QRegularExpression>

#include <mpfr.h>

#include <cmath>

namespace hearth::exact {
namespace {

using expr::Number;

constexpr int fullPrecision = 512;

/// 0.`digits` times ten to the `exponent`.
struct Decimal {
    QString digits;
    qsizetype exponent;

    QString withPoint() const
    {
        if (exponent >= digits.size())
            return digits.leftJustified(exponent, '0');
        return exponent > 0 ? QString(digits).insert(exponent, '.')
                            : "0." + QString(-exponent, '0') + digits;
    }

    QString withExponent() const
    {
        return (digits.size() > 1 ? QString(digits).insert(1, '.') : digits)
            + (exponent > 0 ? "e+" : "e-")
            + QString::number(std::abs(exponent - 1)).rightJustified(2, '0');
    }

    Decimal trimmed() const
    {
        Decimal result = *this;
        while (result.digits.size() > 1 && result.digits.endsWith('0'))
            result.digits.chop(1);
        return result;
    }
};

class BigFloat
{
public:
    explicit BigFloat(int bits) { mpfr_init2(get(), bits); }
    explicit BigFloat(const Number &number)
        : BigFloat(number.bits)
    {
        mpfr_set_str(get(), qPrintable(number.toString()), 10, MPFR_RNDN);
    }
    ~BigFloat() { mpfr_clear(get()); }
    Q_DISABLE_COPY_MOVE(BigFloat)

    mpfr_ptr get() { return &m_value; }
    mpfr_srcptr get() const { return &m_value; }
    int bits() const { return int(mpfr_get_prec(get())); }

    Decimal rounded(qsizetype count, int base = 10) const
    {
        QByteArray digits(std::max<qsizetype>(count + 2, 7), '\0');
        mpfr_exp_t exponent = 0;
        mpfr_get_str(digits.data(), &exponent, base, size_t(count), get(), MPFR_RNDN);
        return {QString(digits.constData()).remove('-'), mpfr_zero_p(get()) ? 1 : exponent};
    }

    Decimal shortest() const
    {
        qsizetype fewest = 1;
        auto enough = qsizetype(mpfr_get_str_ndigits(10, bits()));
        for (BigFloat again(bits()); fewest < enough;) {
            const qsizetype middle = (fewest + enough) / 2;
            mpfr_set_str(again.get(), qPrintable(rounded(middle).withExponent()), 10, MPFR_RNDN);
            if (mpfr_cmpabs(again.get(), get()) == 0)
                enough = middle;
            else
                fewest = middle + 1;
        }
        return rounded(enough).trimmed();
    }

    Number toNumber() const
    {
        const double near = mpfr_get_d(get(), MPFR_RNDN);
        if (!qIsFinite(near) || (near == 0 && !mpfr_zero_p(get())))
            throw NotComputed();
        const QString text = (mpfr_signbit(get()) ? "-" : "") + shortest().withPoint();
        return {near == 0 ? 0 : near,
                text == numberToString(near == 0 ? 0 : near) ? QString() : text, bits()};
    }

private:
    __mpfr_struct m_value{};
};

/// Such numbers, and their sums and products, need no more than a double.
bool isSmallAndWhole(const Number &number)
{
    return number.digits.isEmpty() && std::abs(number.value) < 1 << 26 && isWhole(number);
}

} // namespace

std::optional<Number> parsed(const QString &text)
{
    static const QRegularExpression plain(R"(\A\d{1,15}\z)");
    static const QRegularExpression decimal(R"(\A[-+]?(\d++\.?+\d*+|\.\d++)([eE][-+]?\d++)?\z)");
    if (text.contains(plain))
        return Number{text.toDouble()};
    bool isInRange = false;
    text.toDouble(&isInRange);
    if (!text.contains(decimal) || !isInRange)
        return {};
    return BigFloat(Number{0, text}).toNumber();
}

std::optional<Number> parsed(const QString &text, int base)
{
    static const QRegularExpression whole(R"(\A[-+]?[0-9a-zA-Z]+\z)");
    const QString all = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (!text.contains(whole))
        return {};
    Number result{0};
    for (const QChar letter : text) {
        const qsizetype digit = all.indexOf(base > 36 ? letter : letter.toLower());
        if (digit >= base)
            return {};
        if (digit >= 0)
            result = sum(product(result, {double(base)}), {double(digit)});
    }
    result.bits
        = std::clamp(result.value == 0 ? 0 : std::ilogb(result.value) + 1, 64, fullPrecision);
    return text.startsWith('-') && result.value != 0 ? negated(result) : result;
}

Number counted(qsizetype count)
{
    return {.value = double(count), .bits = 64};
}

Number approximate(double value)
{
    if (!qIsFinite(value))
        throw NotComputed();
    return {.value = value, .bits = 53};
}

Number negated(const Number &number)
{
    const QString text = number.toString();
    const QString other = text.startsWith('-') ? text.mid(1) : '-' + text;
    return {0 - number.value, other == numberToString(0 - number.value) ? QString() : other,
            number.bits};
}

Number sum(const Number &a, const Number &b)
{
    if (isSmallAndWhole(a) && isSmallAndWhole(b))
        return {.value = a.value + b.value, .bits = std::max(a.bits, b.bits)};
    BigFloat result(std::max(a.bits, b.bits));
    mpfr_add(result.get(), BigFloat(a).get(), BigFloat(b).get(), MPFR_RNDN);
    return result.toNumber();
}

Number product(const Number &a, const Number &b)
{
    if (isSmallAndWhole(a) && isSmallAndWhole(b) && a.value * b.value != 0)
        return {.value = a.value * b.value, .bits = std::max(a.bits, b.bits)};
    BigFloat result(fullPrecision);
    mpfr_mul(result.get(), BigFloat(a).get(), BigFloat(b).get(), MPFR_RNDN);
    mpfr_prec_round(result.get(), std::max({a.bits, b.bits, int(mpfr_min_prec(result.get()))}),
                    MPFR_RNDN);
    return result.toNumber();
}

Number quotient(const Number &a, const Number &b)
{
    BigFloat result(std::max(a.bits, b.bits));
    mpfr_div(result.get(), BigFloat(a).get(), BigFloat(b).get(), MPFR_RNDN);
    return result.toNumber();
}

Number remainder(const Number &a, const Number &b)
{
    if (b.value == 0)
        return a;
    BigFloat times(quotient(a, b));
    mpfr_trunc(times.get(), times.get());
    if (mpfr_zero_p(times.get()))
        mpfr_set_zero(times.get(), 1);
    BigFloat result(a.bits);
    mpfr_set(result.get(), times.get(), MPFR_RNDN);
    mpfr_mul(result.get(), BigFloat(b).get(), result.get(), MPFR_RNDN);
    mpfr_sub(result.get(), BigFloat(a).get(), result.get(), MPFR_RNDN);
    return result.toNumber();
}

Number floorOf(const Number &number)
{
    BigFloat result(number);
    mpfr_floor(result.get(), result.get());
    return mpfr_zero_p(result.get()) ? Number{.value = 0, .bits = number.bits} : result.toNumber();
}

int compare(const Number &a, const Number &b)
{
    if (a.value != b.value)
        return a.value < b.value ? -1 : 1;
    return isSmallAndWhole(a) && isSmallAndWhole(b)
        ? 0
        : mpfr_cmp(BigFloat(a).get(), BigFloat(b).get());
}

bool isWhole(const Number &number)
{
    return number.digits.isEmpty() ? number.value == std::floor(number.value)
                                   : !number.digits.contains('.');
}

QString digitsIn(int base, const Number &number)
{
    constexpr qsizetype most = 1100; // The bits of the largest double, and some.
    const Decimal all = BigFloat(number).rounded(most, base);
    return all.digits.left(all.exponent);
}

QString spelled(const Number &number, char verb, int precision)
{
    const BigFloat value(number);
    if (verb == 'e')
        return value.rounded(precision + 1).withExponent();
    if (verb == 'f') {
        QByteArray text(mpfr_snprintf(nullptr, 0, "%.*Rf", precision, value.get()) + 1, '\0');
        mpfr_snprintf(text.data(), size_t(text.size()), "%.*Rf", precision, value.get());
        return QString(text.constData()).remove('-');
    }
    const Decimal decimal
        = precision < 0 ? value.shortest() : value.rounded(std::max(precision, 1)).trimmed();
    const qsizetype mostDigits = precision < 0 ? 6 : std::max(precision, 1);
    return decimal.exponent < -3 || decimal.exponent > mostDigits ? decimal.withExponent()
                                                                  : decimal.withPoint();
}

} // namespace hearth::exact
