//! The integer expressions of `#if` and `#line`.

use crate::{
    glsl::{
        ir::precedence,
        source::{Checked, Span},
        token::{Kind, Token},
    },
    types::limits::SHADER_NESTING,
};

/// Tokens whose macros have been expanded.
pub(super) struct Arithmetic<'a> {
    pub rest: &'a [Token],
    /// Where a missing operand is reported.
    pub directive: Span,
}

/// How an operand is reached.
#[derive(Clone, Copy)]
struct Path {
    depth: usize,
    /// `0 && 1 / 0` is no mistake.
    evaluated: bool,
}

impl Arithmetic<'_> {
    pub fn value(&mut self) -> Checked<i64> {
        self.binary(0, Path { depth: 0, evaluated: true })
    }

    fn binary(&mut self, weakest: u8, path: Path) -> Checked<i64> {
        let mut left = self.unary(Path { depth: path.depth + 1, ..path })?;
        while let [operator, rest @ ..] = self.rest
            && let Some(strength) = precedence(&operator.text).filter(|&it| it >= weakest.max(precedence::OR))
        {
            self.rest = rest;
            let decided = (operator.is("&&") && left == 0) || (operator.is("||") && left != 0);
            let evaluated = path.evaluated && !decided;
            let right = self.binary(strength + 1, Path { depth: path.depth + 1, evaluated })?;
            left = match operator.text.as_str() {
                "/" | "%" if right == 0 && evaluated => refuse!(operator.span, "this divides by zero"),
                "/" => left.checked_div(right).unwrap_or(0),
                "%" => left.checked_rem(right).unwrap_or(0),
                "*" => left.wrapping_mul(right),
                "+" => left.wrapping_add(right),
                "-" => left.wrapping_sub(right),
                "<<" => left.wrapping_shl(right as u32),
                ">>" => left.wrapping_shr(right as u32),
                "&" => left & right,
                "^" => left ^ right,
                "|" => left | right,
                "<" => (left < right).into(),
                ">" => (left > right).into(),
                "<=" => (left <= right).into(),
                ">=" => (left >= right).into(),
                "==" => (left == right).into(),
                "!=" => (left != right).into(),
                "&&" => (left != 0 && right != 0).into(),
                "||" => (left != 0 || right != 0).into(),
                other => refuse!(operator.span, "the preprocessor has no `{other}`"),
            };
        }
        Ok(left)
    }

    fn unary(&mut self, path: Path) -> Checked<i64> {
        let Some(token) = self.rest.split_off_first() else {
            refuse!(self.directive, "this directive ends where a number should follow");
        };
        require!(
            path.depth < SHADER_NESTING,
            token.span,
            "this is nested past the limit of {SHADER_NESTING}"
        );
        let deeper = Path { depth: path.depth + 1, ..path };
        Ok(match token.text.as_str() {
            "+" => self.unary(deeper)?,
            "-" => self.unary(deeper)?.wrapping_neg(),
            "~" => !self.unary(deeper)?,
            "!" => (self.unary(deeper)? == 0).into(),
            "(" => {
                let value = self.binary(0, deeper)?;
                let closed = self.rest.split_off_first().is_some_and(|it| it.is(")"));
                require!(closed, token.span, "this `(` is never closed");
                value
            }
            _ if token.kind == Kind::Word => 0,
            text => match token.integer() {
                Some(value) => value.into(),
                None => refuse!(token.span, "the preprocessor needs an integer here, and not `{text}`"),
            },
        })
    }
}
