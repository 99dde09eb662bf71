"""R's functions on formulas: `terms`, `model.frame`, `model.matrix` and their kin."""

from functools import partial, reduce

from rlike.conditions import ArgumentError
from rlike.design.algebra import replace_dot
from rlike.design.formula import Formula, FormulaLike, as_formula
from rlike.design.frame import NaActionArgument, model_frame
from rlike.design.matrix import Design, read_contrasts
from rlike.design.terms import Terms, simplified, terms_of
from rlike.printing.cells import Style
from rlike.printing.values import value_lines
from rlike.runtime.builtin import Context
from rlike.runtime.console import printed_lines, write_lines
from rlike.runtime.environment import Environment
from rlike.runtime.functions import Promise
from rlike.runtime.parameters import Quoted
from rlike.runtime.registry import builtin
from rlike.runtime.session import session
from rlike.syntax.deparser import deparse_lines, label
from rlike.syntax.nodes import (
    DOT,
    NULL_CODE,
    Constant,
    Node,
    Symbol,
    call,
    substitute,
    variable_names,
)
from rlike.syntax.parser import parse_expression
from rlike.values.coerce import as_strings
from rlike.values.frame import row_labels
from rlike.values.language import Language
from rlike.values.lazy import row_numbers
from rlike.values.make import doubles, matrix
from rlike.values.subscripts import resolve_axis
from rlike.values.vector import NULL, Value, Vector


@builtin("as.formula", export=True)
def as_formula_(object: Quoted, env: Environment | None = None) -> Formula:
    """A formula from its text.

    >>> as_formula("y ~ x + z")
    y ~ x + z
    """
    return as_formula(object.force(), env or object.env)


@builtin("formula", generic=True, export=True)
def formula(x: Value, *, context: Context) -> Formula:
    """A model's formula, with any `.` written out.

    >>> from rlike.datasets import trees
    >>> formula(lm("Volume ~ .", data=trees))
    Volume ~ Girth + Height
    """
    return x.plain() if isinstance(x, Terms) else as_formula(x, context.env)


@builtin("print.formula", visible=False)
def print_formula(x: Formula, showEnv: bool | None = None) -> Value:
    write_lines(deparse_lines(x.node))
    if showEnv or (
        showEnv is None
        and session.global_env in list(x.env.chain())[1:]
        and type(x.env) is Environment
    ):
        write_lines(deparse_lines(x.env.as_code()))
    return x


@builtin("print.terms", visible=False)
def print_terms(x: Formula) -> Value:
    write_lines(
        value_lines(
            Language(x.node, x.attrs).with_attrs({"class": None}), Style(object_lines=printed_lines)
        )
    )
    return x


@builtin("reformulate", export=True)
def reformulate(
    termlabels: list[str],
    response: Value = NULL,
    intercept: bool = True,
    env: Environment | None = None,
    *,
    context: Context,
) -> Formula:
    """A formula from the text of its terms.

    >>> reformulate(["a", "log(b)"], response="y")
    y ~ a + log(b)
    """
    right = parse_expression("+".join(termlabels or ["1"]))
    left = response.node if isinstance(response, Language) else None
    if left is None and response is not NULL:
        left = parse_expression(as_strings(response)[0])
    right = right if intercept else call("-", right, Constant("double", 1.0))
    return Formula.of(left, right, env or context.env)


def updated_formula(old: Formula, new: Formula) -> Formula:
    """`new`, with each `.` standing for that side of `old`."""

    def old_response(node: Node) -> Node | None:
        return old.left if node == DOT else None

    left = old.left if new.left is None else substitute(new.left, old_response)
    left = None if left == NULL_CODE else left
    return simplified(Formula.of(left, replace_dot(new.right, old.right), old.env))


@builtin("update.formula")
def update_formula(old: FormulaLike, new: FormulaLike) -> Formula:
    return updated_formula(old, new)


@builtin("terms", generic=True, export=True)
def terms(
    x: Value, data: Value | None = None, keep_order: bool = False, simplify: bool = False
) -> Value:
    """The expansion of a formula, or that of a model's formula.

    >>> r('attr(terms(y ~ a * b), "term.labels")')
    [1] "a"   "b"   "a:b"
    """
    if isinstance(x, Formula):
        expanded = terms_of(x, data, keep_order)
        return terms_of(simplified(expanded), keep_order=keep_order) if simplify else expanded
    held = x.attrs.get("terms") or (x.get("terms") if isinstance(x, Vector) and x.is_list else NULL)
    if held is NULL:
        raise ArgumentError("no terms component nor attribute")
    return held


@builtin("delete.response")
def delete_response(termobj: Terms) -> Terms:
    return termobj.without_response()


@builtin("drop.terms")
def drop_terms(
    termobj: Terms, dropx: list[int] | None = None, keep_response: bool = False
) -> Terms:
    structure = termobj.structure
    kept = [term for at, term in enumerate(structure.terms, 1) if at not in (dropx or ())]
    left = termobj.left if keep_response else None
    return terms_of(Formula.of(left, structure.right_side(kept), termobj.env))


@builtin("labels", generic=True)
def labels(object: Value) -> Vector:
    return row_numbers(len(object)) if object.names is None else object.names_vector


@builtin("labels.terms")
def labels_of_terms(object: Terms) -> list[str]:
    return object.structure.labels


@builtin("offset")
def offset(object: Value) -> Value:
    return object


def _levels(xlev: Vector | None) -> dict[str, Vector]:
    return {} if xlev is None else dict(xlev.items())


@builtin("model.frame", generic=True, export=True)
def model_frame_(
    formula: FormulaLike,
    data: Value | None = None,
    subset: Quoted | None = None,
    na_action: NaActionArgument = None,
    drop_unused_levels: bool = False,
    xlev: Vector | None = None,
    *dots: Promise,
) -> Vector:
    """The variables of a formula or a model, on the rows that it uses.

    >>> from rlike.datasets import cars
    >>> model_frame("dist ~ log(speed)", data=cars, subset="dist > 100")
       dist log(speed)
    49  120   3.178054
    """
    return model_frame(
        formula,
        data,
        subset=subset,
        extras={extra.name or label(extra.expr): extra.as_code() for extra in dots},
        na_action=na_action,
        drop_unused_levels=drop_unused_levels,
        levels=_levels(xlev),
    ).as_data_frame()


@builtin("model.matrix", generic=True, export=True)
def model_matrix(
    object: FormulaLike,
    data: Value | None = None,
    contrasts_arg: Value | None = None,
    xlev: Vector | None = None,
) -> Vector:
    """The design matrix of a formula or a model.

    >>> from rlike.datasets import PlantGrowth
    >>> list(model_matrix("~ group", data=PlantGrowth).columns)
    ['(Intercept)', 'grouptrt1', 'grouptrt2']
    """
    is_model_frame = data is not None and "terms" in data.attrs
    frame = model_frame(
        object, data, na_action="pass" if is_model_frame else None, levels=_levels(xlev)
    )
    return Design(frame, read_contrasts(contrasts_arg, frame)).as_r_matrix()


@builtin("model.response")
def model_response(data: Vector, type: str = "any") -> Value:
    terms = data.attrs.get("terms")
    if not isinstance(terms, Terms) or not terms.structure.has_response:
        return NULL
    response, labels = data.data[0], row_labels(data)
    if response.dim is not None and response.dim[1:] != (1,):
        return matrix(response.array, labels, response.dimnames[1], response.type)
    if type in ("numeric", "double"):
        return doubles(response.data, labels)
    return response.with_attrs({"dim": None, "dimnames": None, "names": labels})


@builtin("model.weights")
def model_weights(x: Vector) -> Value:
    return x.get("(weights)")


@builtin("model.offset")
def model_offset(x: Vector) -> Value:
    offsets = [v.data for name, v in x.items() if name == "(offset)" or name.startswith("offset(")]
    return doubles(sum(offsets)) if offsets else NULL


@builtin("get_all_vars")
def get_all_vars(formula: FormulaLike, data: Value | None = None) -> Value:
    names = dict.fromkeys(variable_names(terms_of(formula, data).node))
    variables: list[Node] = [Symbol(name) for name in names]
    right = reduce(partial(call, "+"), variables)
    frame = model_frame(Formula.of(None, right, formula.env), data, na_action="pass")
    return frame.as_data_frame().with_attrs({"terms": None})


@builtin("[.terms")
def extract_terms(termobj: Terms, i: Vector) -> Terms:
    structure = termobj.structure
    kept = [structure.terms[at] for at in resolve_axis(i, len(structure.terms), NULL)]
    return terms_of(Formula.of(termobj.left, structure.right_side(kept), termobj.env))
