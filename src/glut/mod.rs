//! GLUT.

pub mod shapes;
