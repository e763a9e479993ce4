"""Values of HOT, in flow style: Strings, Numbers, Conditions, Lists, Maps and Anything."""

from typing import Any

from grammar import Grammar
from hclgrammar import rows

TEXTS: list[Any] = ["web", "", "a,b", "False", "1", "x y/z", "é&<", "%a%", "::1", 8.0, 7, True]
LISTS: list[Any] = ["", "a", "a, b,,c", ["x", "y", "x"], [1, 2.0, True], "%b%,c"]
MAPS: list[Any] = [
    {},
    {"a": "x"},
    {"b": "y", "a": ""},
    {"a": 1.0, "b": True, "c": None},
    {"a": [1, "é"], "b": {"c": "d&e"}},
    '{"a": "${HOME}/x", "b": 12345678901234567891}',
]

LEAVES = {
    "S": rows(r"""
        a ; b ; "" ; "a,b,,c" ; "x y" ; "True" ; "1" ; "é&<>" ; "$A $AB $B" ; "%a%-%b%"
        "${x} %{y}"
        "l1\nl2\n" ; "/a b" ; "q\"\\" ; ubuntu-24.04 ; 2020-01-02 ; "2001:db8::5"
    """),
    "N": rows("0 ; 1 ; 2 ; 8.0 ; 2.5 ; -3 ; 0644 ; 1_000 ; 22:22 ; 1.0e+16 ; 12345678901234567891"),
    "I": rows('0 ; 0 ; 1 ; 2 ; -1 ; "1"'),
    "B": rows("true ; false ; yes"),
    "L": rows("[a, b] ; [] ; [b, a, b] ; [<S>, <S>]"),
    "M": rows("{} ; {a: x} ; {b: y, a: z} ; {a: <S>, k: <S>}"),
    "C": rows("true ; false ; {equals: [<PS>, <PS>]}"),
    "KEY": rows("a ; a ; b ; zz"),
    "SEP": rows('"," ; " " ; "a" ; "-"'),
    "A": rows("<S> ; <N> ; <B> ; <L> ; <M> ; null"),
    # Conditions can call nothing but get_param.
    "P": rows("<PS> ; <N> ; <B> ; [] ; [a] ; {} ; <PL> ; <PM>"),
    "PS": rows('a ; "" ; "1" ; "True" ; web ; a-web'),
    "PL": rows("[a, web] ; [] ; [1, true]"),
    "PM": rows("{a: x}"),
    "ITEM": rows("""
        {get_param: [<LIST>, <I>]} ; {get_param: [<MAP>, <KEY>]} ; {get_param: [<MAP>, b, c]}
    """),
}

NODES = {
    "S": rows("""
        {str_replace: {template: <S>, params: {$A: <A>, $AB: <A>, a: <S>}}}
        {str_replace: {template: "v=$V.", params: {$V: <A>}}}
        {str_replace_strict: {template: "$V/$W", params: {$V: <S>, $W: <N>}}}
        {str_replace: {template: "a b", params: <M>}} ; {list_join: [<SEP>, <L>]}
        {list_join: [<S>, <L>, <L>]} ; {list_join: ["|", [<S>, null, <M>, <L>]]}
        {str_split: [<SEP>, <S>, <I>]} ; {if: [<C>, <S>, <S>]} ; {digest: [sha256, <S>]}
        {digest: [MD5, <S>]} ; {make_url: {scheme: http, host: <S>, port: 8080, path: <S>}}
        {make_url: {scheme: https, username: <S>, password: <S>, host: h, query: {k: <S>}}}
        {make_url: {host: h, path: /p, fragment: <S>}} ; <ITEM>
    """),
    "L": rows("""
        [<S>, <S>] ; {str_split: [<SEP>, <S>]} ; {list_concat: [<L>, null, <L>]}
        {list_concat_unique: [<L>, <L>]} ; {filter: [[a, ""], <L>]} ; {filter: [<L>, <L>]}
        {repeat: {for_each: {"%a%": <L>}, template: <S>}} ; {if: [<C>, <L>, <L>]}
        {repeat: {for_each: {"%a%": <L>, "%b%": <L>}, template: "%a%:%b%"}}
        {repeat: {for_each: {"%a%": <L>, "%b%": <L>}, template: "%a%:%b%", permutations: false}}
        {repeat: {for_each: {"%a%": <M>}, template: "<%a%>"}} ; [<S>, {if: [<C>, <S>]}]
    """),
    "M": rows("""
        {a: <S>, b: <S>} ; {map_merge: [<M>, null, <M>]} ; {if: [<C>, <M>, <M>]}
        {map_replace: [<M>, {keys: {a: c}}]} ; {map_replace: [<M>, {values: {x: <S>}}]}
        {map_merge: {repeat: {for_each: {"%a%": <L>}, template: {"k_%a%": <S>}}}}
    """),
    "C": rows("""
        {equals: [<P>, <P>]} ; {equals: [<PS>, <PS>]} ; {equals: [<PL>, []]} ; {not: <C>}
        {and: [<C>, <C>]} ; {or: [<C>, <C>, <C>]} ; {contains: [<PS>, <PL>]} ; <B>
        {contains: [web, <PS>]} ; {equals: [<B>, <P>]}
    """),
    "A": rows("""
        <S> ; <L> ; <M> ; <N> ; <B> ; [<A>, <A>] ; {k: <A>} ; {if: [<C>, <A>, <A>]} ; <ITEM>
        {if: [<C>, <N>, <S>]} ; {list_concat_unique: [[<A>, <A>], [1, true, "1"]]}
        {contains: [<A>, <L>]} ; {repeat: {for_each: {"%a%": <L>}, template: [<A>, "%a%"]}}
        {repeat: {for_each: {"%a%": <L>, "%b%": [x, y]}, template: ["%a%", {"%b%": 1}]}}
    """),
}
STRINGS = [("string", TEXTS)]
COMMA_LISTS = [("comma_delimited_list", LISTS)]

HOT = Grammar(
    LEAVES,
    NODES,
    variables={
        "S": STRINGS,
        "PS": STRINGS,
        "N": [("number", [0, 1, 8.0, 2.5, "3", "1e3"])],
        "B": [("boolean", [True, False, "y", "0", "Off"])],
        "L": [*COMMA_LISTS, ("json", [[], ["a"], ["b", "a"]])],
        "PL": COMMA_LISTS,
        "M": [("json", MAPS)],
        "PM": [("json", MAPS)],
        "LIST": COMMA_LISTS,
        "MAP": [("json", MAPS)],
    },
    reference=lambda name: f"{{get_param: {name}}}",
    roots=["S", "S", "L", "M", "A", "A"],
)
