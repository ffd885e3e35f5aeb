//! GLU, beside the system's own. Both are given the same raw arguments.

#[macro_use]
mod system;

mod glut_shapes;
mod images;
mod mistakes;
mod nurbs;
mod quadrics;
mod shapes;
mod tessellator;
