#[test]
fn the_readme_shows_the_example_that_is_built_and_tested() {
    let (_, code) = include_str!("../../examples/triangle.rs").split_once("\n\n").unwrap();
    assert!(include_str!("../../README.md").contains(code));
}
