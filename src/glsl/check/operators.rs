//! Operators: sections 5.8 to 5.11.

use glsl_lang::ast::{self, AssignmentOpData, BinaryOpData, UnaryOpData};

use super::Checker;
use crate::{
    glsl::{
        ir::{Expr, ExprKind},
        source::{Checked, Mistake, Span},
        types::{Numeric, Type},
    },
    types::ScalarKind,
};

fn is_number(ty: &Type) -> bool {
    ty.numeric().is_some_and(|it| it.scalar != ScalarKind::Bool)
}

/// The type that an operator makes of these two, if it takes them.
fn result(sign: &str, left: &Type, right: &Type) -> Option<Type> {
    let holds = match sign {
        "&&" | "||" | "^^" => *left == Type::BOOL,
        "<" | ">" | "<=" | ">=" => *left == Type::INT || *left == Type::FLOAT,
        "==" | "!=" => *left != Type::Void && !left.has_sampler(),
        _ => return arithmetic(sign, left.numeric()?, right.numeric()?).map(Type::from),
    };
    (holds && left == right).then_some(Type::BOOL)
}

fn arithmetic(sign: &str, left: Numeric, right: Numeric) -> Option<Numeric> {
    match (left.is_matrix(), right.is_matrix()) {
        _ if left.scalar != right.scalar || left.scalar == ScalarKind::Bool => None,
        _ if left.size() == 1 => Some(right),
        _ if right.size() == 1 => Some(left),
        (true, _) if sign == "*" => {
            (left.columns == right.rows).then_some(Numeric { rows: left.rows, ..right })
        }
        (_, true) if sign == "*" => {
            (left.rows == right.rows).then_some(Numeric { rows: right.columns, ..left })
        }
        _ => (left == right).then_some(left),
    }
}

impl Checker<'_> {
    pub(super) fn prefix(&mut self, operator: &UnaryOpData, operand: &ast::Expr, at: Span) -> Checked<Expr> {
        let sign = match operator {
            UnaryOpData::Inc => return self.count("++", operand, ExprKind::Prefix),
            UnaryOpData::Dec => return self.count("--", operand, ExprKind::Prefix),
            UnaryOpData::Add => "+",
            UnaryOpData::Minus => "-",
            _ => "!",
        };
        let operand = self.expression(operand)?;
        let ty = operand.ty.clone();
        let fits = if sign == "!" { ty == Type::BOOL } else { is_number(&ty) };
        require!(fits, at, "`{sign}` does not take `{ty}`");
        self.make(ty, ExprKind::Prefix(sign, operand.into()), at)
    }

    /// Checks `++` or `--`. `side` makes the prefix or the postfix form.
    pub(super) fn count(
        &mut self,
        sign: &'static str,
        operand: &ast::Expr,
        side: fn(&'static str, Box<Expr>) -> ExprKind,
    ) -> Checked<Expr> {
        let (at, operand) = (self.span(operand), self.expression(operand)?);
        let ty = operand.ty.clone();
        require!(is_number(&ty), at, "`{sign}` does not take `{ty}`");
        self.write_to(&operand, at)?;
        Ok(Expr { ty, kind: side(sign, operand.into()), value: None })
    }

    pub(super) fn binary(
        &mut self,
        operator: &ast::BinaryOp,
        left: &ast::Expr,
        right: &ast::Expr,
    ) -> Checked<Expr> {
        let sign = match operator.content {
            BinaryOpData::Or => "||",
            BinaryOpData::Xor => "^^",
            BinaryOpData::And => "&&",
            BinaryOpData::Equal => "==",
            BinaryOpData::NonEqual => "!=",
            BinaryOpData::Lt => "<",
            BinaryOpData::Gt => ">",
            BinaryOpData::Lte => "<=",
            BinaryOpData::Gte => ">=",
            BinaryOpData::Add => "+",
            BinaryOpData::Sub => "-",
            BinaryOpData::Mult => "*",
            _ => "/",
        };
        let (at, operands) = (self.span(operator), [self.whole(left)?, self.whole(right)?]);
        let given = operands.each_ref().map(|it| it.ty.clone());
        let operands = self.balance(operands, at)?;
        let ty =
            result(sign, &operands[0].ty, &operands[1].ty).ok_or_else(|| self.mismatch(sign, &given, at))?;
        if given[0].has_array() {
            self.needs_120(at, "comparison of whole arrays")?;
        }
        self.make(ty, ExprKind::Binary(sign, operands.into()), at)
    }

    /// Where `int`s meet `float`s, they are promoted.
    fn balance(&mut self, [left, right]: [Expr; 2], at: Span) -> Checked<[Expr; 2]> {
        let is_float = |it: &Expr| it.ty.numeric().is_some_and(|it| it.scalar == ScalarKind::Float);
        if is_float(&left) || is_float(&right) {
            return Ok([self.promote(left, at)?, self.promote(right, at)?]);
        }
        Ok([left, right])
    }

    fn mismatch(&self, sign: &str, [left, right]: &[Type; 2], at: Span) -> Box<Mistake> {
        let [promoted_left, promoted_right] = [left, right].map(|it| it.promoted().unwrap_or(it.clone()));
        let hint = match (left.numeric(), right.numeric()) {
            _ if result(sign, &promoted_left, &promoted_right).is_some() => Some(self.float_hint()),
            (Some(a), Some(_)) if sign.starts_with(['<', '>']) && a.rows > 1 => {
                Some("vectors are compared by `lessThan`, `greaterThan` and their kin".into())
            }
            (Some(Numeric { columns: 4, .. }), Some(Numeric { columns: 1, rows: 3, .. })) => {
                Some("write `vec4(..., 1.0)` for a point, or `vec4(..., 0.0)` for a direction".into())
            }
            (Some(a), Some(b)) if a.columns + b.columns == 2 && a.rows != b.rows => {
                Some(format!("take `.{}` of the longer one", &"xyzw"[..a.rows.min(b.rows)]))
            }
            _ => None,
        };
        at.mistake(format_args!("`{sign}` does not take `{left}` and `{right}`")).maybe_hint(hint)
    }

    pub(super) fn assignment(
        &mut self,
        operator: &ast::AssignmentOp,
        target: &ast::Expr,
        value: &ast::Expr,
    ) -> Checked<Expr> {
        let sign = match operator.content {
            AssignmentOpData::Add => "+=",
            AssignmentOpData::Sub => "-=",
            AssignmentOpData::Mult => "*=",
            AssignmentOpData::Div => "/=",
            _ => "=",
        };
        let (target_at, at, value_at) = (self.span(target), self.span(operator), self.span(value));
        let (target, mut value) = (self.whole(target)?, self.whole(value)?);
        self.write_to(&target, target_at)?;
        let ty = target.ty.clone();
        if sign == "=" {
            value = self.convert(value, &ty, value_at)?;
        } else {
            let given = [ty.clone(), value.ty.clone()];
            if ty.promoted().is_none() {
                value = self.promote(value, at)?;
            }
            let [left, right] = &given;
            let narrows = left.promoted().is_some() && right.promoted().is_none();
            require!(!narrows, at, "`{sign}` does not take `{left}` and `{right}`");
            let made =
                result(&sign[..1], &ty, &value.ty).ok_or_else(|| self.mismatch(&sign[..1], &given, at))?;
            require!(made == ty, at, "`{sign}` makes `{made}`, which does not fit `{ty}`");
        }
        Ok(Expr { ty, kind: ExprKind::Binary(sign, Box::new([target, value])), value: None })
    }

    pub(super) fn ternary(
        &mut self,
        condition: &ast::Expr,
        then: &ast::Expr,
        otherwise: &ast::Expr,
        at: Span,
    ) -> Checked<Expr> {
        let (condition, branches) = (self.condition(condition)?, [self.whole(then)?, self.whole(otherwise)?]);
        let [then, otherwise] = self.balance(branches, at)?;
        let (ty, other) = (then.ty.clone(), &otherwise.ty);
        require!(ty == *other, at, "`?:` needs one type on both sides, and not `{ty}` and `{other}`");
        require!(!ty.has_sampler(), at, "`?:` cannot choose a `{ty}`", "use `if`");
        if ty.array_length().is_some() {
            self.needs_120(at, "choice between arrays")?;
        }
        // Not every host can choose between two calls that give nothing.
        let [then, otherwise] = [then, otherwise]
            .map(|it| if ty == Type::Void { it.then(Expr::literal(Type::INT, 0)) } else { it });
        self.make(ty, ExprKind::Ternary(Box::new([condition, then, otherwise])), at)
    }
}
