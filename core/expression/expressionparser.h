#pragma once

#include "core/expression/expression.h"
#include "core/expression/scanner.h"

#include <optional>

namespace hearth {

/// Reads HCL's expressions and templates from a scanner, by recursive descent.
class ExpressionParser
{
public:
    explicit ExpressionParser(Scanner &scanner)
        : m_in(scanner)
    {
    }

    Expression expression();
    /// What follows an opening quote, up to and with the closing one.
    Expression quoted();
    /// All that is left, as a template file.
    Expression wholeTemplate();
    /// All that is left, in the text form, which has holes but no directives.
    Expression textForm();

private:
    /// A run of text, a hole or a directive.
    struct Piece {
        enum class Sort { Text, Hole, If, Else, EndIf, For, EndFor };

        Sort sort;
        QString text = {};
        Expression value = {}; ///< Of a hole, a condition, or a For that lacks its body.
        bool trimsNext = false;
    };
    using Pieces = QList<Piece>;

    /// Counts one more level of nesting, and fails beyond a limit, since later code recurses over
    /// the tree.
    void deepen();

    Expression binary(int lowest);
    Expression unary();
    Expression postfix(Expression object);
    /// Nothing for a splat.
    std::optional<Expression> bracketedKey();
    Expression afterDot(const Expression &object);
    Expression primary();
    Expression number();
    Expression call(const QString &function);
    expr::For loopHead();
    Expression comprehension(QStringView closer);
    Expression tuple();
    Expression object();

    Expression heredoc();
    void addPiece(Pieces &pieces, bool escapes);
    Piece directive();
    QString escape();
    Expression assemble(Pieces pieces);
    Expression textUpToDirective(const Pieces &pieces, qsizetype &next);
    static void trimAfterTildes(Pieces &pieces);
    static void removeIndentation(Pieces &pieces);

    Scanner &m_in;
    int m_depth = 0;
};

} // namespace hearth
