"""HCL: String, Number, Bool, Lists, Sets and Maps of those, Z (null) and Anything."""

from typing import Any

from grammar import Grammar


def rows(text: str) -> list[str]:
    return [row.strip() for line in text.splitlines() for row in line.split(" ; ") if row.strip()]


TEXTS = ["web", "", "a,b", "true", "false", "1", "10", "007", "Ünï çödé", "a b/c.d", "x<y>&z"]
LISTS: list[Any] = [[], ["a"], ["b", "a", "b"], ["", "1"], ["10", "9", "x y"]]
MAPS: list[Any] = [{}, {"a": "x"}, {"b": "1", "a": ""}, {"a": "true", "k-1": "y"}]
OBJECTS: list[Any] = [
    {"name": "n", "on": True, "size": 2},
    {"name": "", "on": False},
    {"name": "1", "on": False, "size": 0.5},
]

LEAVES = {
    "S": rows(r"""
        "a" ; "b" ; "" ; "web-01" ; "a,b,,c" ; " x y " ; "true" ; "1" ; "10" ; "9" ; "007" ; "1.50"
        "Hello wörld o'neil" ; "ß İ ǆ" ; "e\u0301👍🏽z" ; "a\nb\n" ; "a/b/../c/" ; "<a&b>" ; "q\"\\"
        "$${x} %%{y}" ; "aXbXc" ; "yes" ; "\t\u00a0"
    """),
    "N": rows("""
        0 ; 1 ; 2 ; 3 ; 7 ; 10 ; -1 ; -5 ; 255 ; 0.1 ; 0.2 ; 0.5 ; 2.675 ; -2.5 ; 1234.5 ; 1000000
        4294967296 ; 10000000000000001 ; 1e21 ; 0.00001 ; 8.0
    """),
    "I": rows("0 ; 0 ; 1 ; 1 ; 2 ; 3 ; -1"),
    "B": rows("true ; false"),
    "LS": rows("""["a", "b"] ; [] ; ["b", "B", "10", "9", "é"] ; ["a", "", "a"] ; [<S>, <S>]"""),
    "LN": rows("[1, 2, 3] ; [10, 9] ; [0.5] ; [<N>, <N>]"),
    "T": rows("""toset(["b", "a"]) ; toset([]) ; toset([10, 9, "a"]) ; toset([3, 20])"""),
    "M": rows("""{} ; { a = "x" } ; { b = "1", a = "2" } ; { a = 1, c = "z" } ; { a = <S> }"""),
    "O": rows("""{ name = "n", on = true, size = 1 } ; { name = <S>, on = <B>, size = <N> }"""),
    "Z": rows('null ; tostring(null) ; (true ? null : "a") ; (false ? 1 : null)'),
    "KEY": rows('"a" ; "a" ; "b" ; "zz"'),
    "SEP": rows('"," ; "" ; "X" ; " " ; "a" ; "/"'),
    "RE": rows(r"""
        "[a-z]+" ; "(\\d+)" ; "^(.)(.*)$" ; "(?P<x>a)(?P<y>b)?" ; "$" ; "\\s*" ; "(?i)B|x"
        "\\b" ; "."
    """),
    "SUB": rows(r"""
        "/(a)/", "$${1}x" ; "/\\./", "$$" ; "/$/", "X" ; "/(?P<n>\\w)/", "$n$n" ; "/x*/", "-"
        "/(\\d)/", "$1x" ; "", "-" ; "a", "" ; "X", "$1"
    """),
    "NUMERIC": rows("""
        %d ; %5d ; %-5d| ; %05d ; %+d ; %x ; %#X ; %o ; %b ; %.3d ; %f ; %.2f ; %8.1f ; %08.3f
        %e ; %.1E ; %g ; %.3g ; %v ; %#v ; %s ; %q ; % d ; %.0f
    """),
    "TEXTUAL": rows("%s ; %5s ; %-5s| ; %.2s ; %q ; %v ; %#v ; %05s ; %[1]s%[1]s ; %%%s"),
    "CIDR": rows("""
        "10.0.0.0/16" ; "10.1.2.3/24" ; "192.168.0.0/30" ; "fd00::/64" ; "2001:db8:0:1::/48"
        "010.0.0.0/8"
    """),
    "YAML": rows(r"""
        "a: 0644" ; "a: 22:22" ; "[yes, n, Off, ~, null]" ; "a: 1e3" ; "- 2020-01-02" ; "0o17"
        "1_000" ; "0x1F" ; "{on: 1, 2: b}" ; "a: &x [1]\nb: *x" ; "a: |\n  t\n" ; "'1'" ; "-.5"
        "+1" ; "1.0" ; "0b11" ; "a: ''" ; "a:"
    """),
    "JSON": rows(r"""
        "{\"a\":1e3,\"b\":1.0,\"c\":\"\\/\"}" ; "[\"\\ud83d\\ude00\", null]" ; "true" ; " [1, 2.5] "
        "{a: 1}" ; "12345678901234567890"
    """),
}

NODES = {
    "S": rows("""
        "${<S>}-${<S>}" ; "n=${<N>}" ; "b=${<B>}" ; "%{if <B>}y%{else}${<S>}%{endif}"
        "%{for k, v in <C>}${k}=${v},%{endfor}" ; (<B> ? <S> : <S>) ; (<B> ? <N> : <S>)
        (<B> ? <B> : <S>) ; lower(<S>) ; upper(<S>) ; title(<S>) ; strrev(<S>) ; chomp(<S>)
        trimspace(<S>) ; trim(<S>, "a x") ; trimprefix(<S>, "a") ; trimsuffix(<S>, "c")
        substr(<S>, <I>, <I>) ; indent(2, <S>) ; replace(<S>, <SUB>) ; join(<SEP>, <LS>)
        join("-", <LN>) ; join(",", <T>, <LS>) ; join(",", [<S>, <N>, <B>])
        format("<NUMERIC>", <N>) ; format("<TEXTUAL>", <S>) ; format("%s-%d-%t", <S>, <I>, <B>)
        format("%v", <A>) ; tostring(<N>) ; tostring(<B>) ; jsonencode(<A>) ; yamlencode(<A>)
        base64encode(<S>) ; base64decode(base64encode(<S>)) ; urlencode(<S>) ; md5(<S>)
        sha256(<S>) ; base64sha256(<S>) ; basename(<S>) ; dirname(<S>) ; element(<LS>, <I>)
        <LS>[<I>] ; lookup(<M>, <KEY>, <S>) ; lookup(<M>, <KEY>, <N>) ; <M>[<KEY>] ; <O>.name
        coalesce(<S>, <S>) ; coalesce(<S>, <N>) ; coalesce(null, <N>, "z") ; try(<M>.b, <S>)
        try(<S>, "failed") ; cidrhost(<CIDR>, <N>) ; cidrhost(<CIDR>, <I>) ; cidrnetmask(<CIDR>)
        cidrsubnet(<CIDR>, 4, <I>) ; "${<O>.on}/${<O>.size}"
        coalesce(<Z>, <N>) ; (<B> ? <N> : <Z>)
    """),
    "N": rows("""
        (<N> + <N>) ; (<N> - <N>) ; (<N> * <N>) ; (<N> / <N>) ; (<N> % <N>) ; (-(<N>))
        (<S> + 1) ; (<B> ? <N> : <N>) ; abs(<N>) ; ceil(<N>) ; floor(<N>) ; signum(<I>)
        min(<N>, <N>) ; max(<LN>...) ; pow(2, <I>) ; pow(<I>, 2) ; sum(<LN>) ; length(<S>)
        length(<C>) ; index(<LS>, <S>) ; tonumber(<S>) ; parseint(<S>, 16) ; element(<LN>, <I>)
        (length(<S>) / length(<LS>)) ; try(tonumber(<S>), 0) ; <O>.size
    """),
    "B": rows("""
        (<A> == <A>) ; (<S> == <S>) ; (<S> != <S>) ; (<N> == <N>) ; (<S> == <N>) ; (<LS> == <LS>)
        (<LS> == []) ; (<M> == {}) ; (<B> == <S>) ; (<N> < <N>) ; (<N> >= <N>) ; (<B> && <B>)
        (<B> || <B>) ; !<B> ; (<S> ? true : false) ; contains(<LS>, <S>) ; contains(<LN>, <N>)
        contains(<T>, <S>) ; contains(<LS>, <N>) ; startswith(<S>, <S>) ; endswith(<S>, <S>)
        strcontains(<S>, <SEP>) ; can(<A>) ; can(regex(<RE>, <S>)) ; tobool(<S>) ; <O>.on
        alltrue([<B>, <B>]) ; anytrue([<B>, "true"]) ; (tonumber(<S>) == 1) ; (<S> == null)
        (<Z> == null) ; (<Z> != <S>)
    """),
    "LS": rows("""
        [<S>, <S>] ; split(<SEP>, <S>) ; concat(<LS>, <LS>) ; concat(tolist(<LN>), tolist(<LS>))
        compact(<LS>) ; distinct(<LS>) ; distinct([<S>, <N>, <S>]) ; sort(<LS>) ; sort(<LN>)
        reverse(<LS>) ; slice(<LS>, 0, <I>) ; flatten([<LS>, [<LS>], <S>]) ; keys(<M>)
        values(<M>) ; tolist(<LS>) ; tolist(<T>) ; tolist([<S>, <N>, <B>]) ; (<B> ? <LS> : <LS>)
        (<B> ? <LN> : <LS>) ; coalescelist(<LS>, <LS>) ; formatlist("%s-%s", <LS>, <S>)
        [for k, v in <C> : "${k}:${v}"] ; [for v in <LS> : upper(v) if v != <S>]
        [<O>, <O>][*].name ; <S>[*] ; <T>[*] ; cidrsubnets(<CIDR>, 2, 1, 2)
        matchkeys(<LS>, <LS>, <LS>)
    """),
    "LN": rows("""
        [<N>, <N>] ; range(<I>) ; range(<I>, 3) ; range(0, 1, 0.25) ; concat(<LN>, <LN>)
        distinct(<LN>) ; [for i, v in <LS> : i] ; [for v in <LN> : v * 2] ; tolist(<LN>)
    """),
    "T": rows("""
        toset(<LS>) ; toset(<LN>) ; toset([<S>, <N>]) ; toset([<B>, <B>]) ; setunion(<T>, <LS>)
        setintersection(<LN>, <LS>) ; setsubtract(<LS>, <T>) ; (<B> ? <T> : <LS>)
    """),
    "M": rows("""
        { a = <S>, b = <S> } ; { (<S>) = <S> } ; merge(<M>, <M>) ; merge(<M>, null, { a = <N> })
        tomap(<M>) ; tomap({ a = <N>, b = <S> }) ; zipmap(["a", "b"], [<S>, <S>])
        zipmap(<LS>, <LS>) ; { for k, v in <C> : k => v } ; { for v in <LS> : v => <S> }
        (<B> ? <M> : <M>) ; (<B> ? { a = <N>, b = <S> } : {})
    """),
    "C": rows("<LS> ; <T> ; <M> ; <LN>"),
    "A": rows("""
        <S> ; <N> ; <B> ; <LS> ; <LN> ; <T> ; <M> ; <O> ; [<A>, <A>] ; { a = <A>, b = null }
        regex(<RE>, <S>) ; regexall(<RE>, <S>) ; jsondecode(<JSON>) ; yamldecode(<YAML>)
        jsondecode(jsonencode(<A>)) ; yamldecode(yamlencode(<A>)) ; chunklist(<LS>, <I>)
        setproduct(<LS>, <C>) ; toset([<O>, <O>]) ; toset([<LS>, <LS>]) ; tolist([<M>, <M>])
        { for v in <LS> : v => 1... } ; transpose({ a = <LS>, b = <LS> }) ; one(<LS>)
        (<B> ? <A> : <A>) ; (<B> ? <O> : null) ; coalesce(<LS>, <LN>) ; distinct([<M>, <M>])
        lookup(<O>, "size", 0) ; merge(<O>, <M>) ; tolist([<Z>, <N>]) ; compact([<Z>, <S>])
    """),
}

HCL = Grammar(
    LEAVES | {"A": rows("<S> ; <N> ; <B> ; <LS> ; <M>")},
    NODES,
    variables={
        "S": [("string", TEXTS)],
        "N": [("number", [0, 1, 2, 2.5, -3, 1000000])],
        "Z": [("string", [None, "a"]), ("number", [None, 1])],
        "I": [("number", [0, 1, 2])],
        "B": [("bool", [True, False])],
        "LS": [("list(string)", LISTS), ("any", LISTS)],
        "LN": [("list(number)", [[], [1], [2, 1, 2]])],
        "T": [("set(string)", LISTS)],
        "M": [("map(string)", MAPS), ("any", MAPS)],
        "O": [("object({ name = string, on = bool, size = optional(number, 5) })", OBJECTS)],
    },
    reference=lambda name: f"var.{name}",
    roots=["S", "S", "S", "N", "B", "LS", "LN", "T", "M", "A", "A"],
)
