"""Tell the C compiler where in mypyc's output to spend its effort. Hints change no behaviour.

Much of that output runs once, at import, and is slow to optimise. And the smallest helpers look
too large to inline, because each index and call in them carries an error path. And two helpers
are one instruction each, for which Python has no word.
"""

import re

_PRELUDE = """\
#if defined(__clang__)
#define HINT_PLAIN __attribute__((optnone, noinline))
#define HINT_INLINE __attribute__((always_inline))
#elif defined(__GNUC__)
#define HINT_PLAIN __attribute__((optimize("O0")))
#define HINT_INLINE inline __attribute__((always_inline))
#else
#define HINT_PLAIN
#define HINT_INLINE
#endif
"""
_ERRORS_ARE_RARE = """\
#ifdef __GNUC__
__attribute__((cold)) __typeof__(CPy_AddTraceback) CPy_AddTraceback;
__attribute__((cold)) __typeof__(PyErr_Occurred) PyErr_Occurred;
#endif
"""
_INSTRUCTIONS = {
    "CPyDef_bits___lowest": """\
#ifdef __GNUC__
    return cpy_r_mask & INT64_MAX ? __builtin_ctzll(cpy_r_mask) : 0;
#endif
""",
    "CPyDef_bits___count": """\
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__)
    if (likely(__builtin_cpu_supports("popcnt"))) {
        __asm__ volatile("popcnt %0, %0" : "+r"(cpy_r_mask) : : "cc");
        return cpy_r_mask & 127;
    }
#endif
""",
}

_FUNCTION = re.compile(r"^(?:\w[\w *]*[ *])?(CPy(?:Def|Py|Exec)_\w+)\(.*\)\s\{\n(?s:.*?)^\}", re.M)
_NATIVE_CALL = re.compile(r"\b(CPyDef_\w+)\(")
_STATEMENT = re.compile(r"^\s+(?:cpy_r_|if |\*|\()", re.M)
_USES_PYTHON = re.compile(r"Py(?:List|Dict|Object|Tuple|Unicode)_|CPyTagged_")
_PLAIN = re.compile(
    r"CPyExec_|.*(?:__top_level__|_vtable_setup|___install)$"  # run at import or set-up
    r"|.*___why_"  # refusals
    r"|CPyPy_(?!.*(?:referee|episode|batch)___)"  # Python's way in, but not where every move passes
)
_ACCESSOR = re.compile(r"^static [\w *]+\n\w+\(.*void \*closure\)\n\{", re.M)
_MOST_INLINED_STATEMENTS = 64


def with_hints(source: str) -> str:
    inlined = _small_helpers({match[1]: match[0] for match in _FUNCTION.finditer(source)})

    def hinted(function: re.Match[str]) -> str:
        if _PLAIN.match(function[1]):
            return f"HINT_PLAIN {function[0]}"
        text = function[0].replace("{\n", "{\n" + _INSTRUCTIONS.get(function[1], ""), 1)
        return f"HINT_INLINE {text}" if function[1] in inlined else text

    source = _ACCESSOR.sub(r"HINT_PLAIN \g<0>", _FUNCTION.sub(hinted, source))
    return f"{_PRELUDE}#include <CPy.h>\n{_ERRORS_ARE_RARE}{source}"


def _small_helpers(functions: dict[str, str]) -> set[str]:
    """The functions that are short even with their own helpers inlined.

    They are judged from the leaves up, which never reaches a recursive one.
    """
    waiting = {
        name: (len(_STATEMENT.findall(text)), _NATIVE_CALL.findall(text)[1:])
        for name, text in functions.items()
        if name.startswith("CPyDef_") and not _PLAIN.match(name) and not _USES_PYTHON.search(text)
    }
    sizes: dict[str, int] = {}
    while ready := [
        name for name, (_, calls) in waiting.items() if waiting.keys().isdisjoint(calls)
    ]:
        for name in ready:
            own, calls = waiting.pop(name)
            size = own + sum(sizes.get(call, 0) for call in calls)
            if size <= _MOST_INLINED_STATEMENTS:
                sizes[name] = size
    return set(sizes)
