//! Evaluators' strides, types and errors.

use glclassic::{consts::*, testing::Api};

use crate::{
    pair::{Ours, check},
    template::all,
};

#[test]
fn control_points_come_back_without_their_gaps() {
    for target in all("$map_target") {
        let script = format!(
            "{{Map1f MAP1_{target} -1 2 7 30 FLOAT1|Map1d MAP1_{target} 2.6 1 4 2 [1.6 -2.6 3 4 5 6 7 8]}}
            {{Map2f MAP2_{target} 0 1 4 3 5 -5 13 2 FLOAT2|Map2d MAP2_{target} 0 1 120 30 0 1 4 20 DOUBLE3}}"
        );
        let queries = all(&format!("GetMap{{f|i|d}}v MAP{{1|2}}_{target} {{COEFF|ORDER|DOMAIN}} ?"));
        check("", 0.0, &format!("{script}; {}", queries.join("; ")));
    }
}

#[test]
fn bad_maps_and_grids_get_the_drivers_errors() {
    check(
        "",
        0.0,
        "{Map1f MAP1_VERTEX_3 0 {0|1} {-1|2|3} {-1|0|1|31} {FLOAT1|0}|\
        Map2d MAP2_COLOR_4 0 1 {3|4} {0|2} 1 {1|2} {3|8} {2|31} DOUBLE1|\
        MapGrid{1f {-1|0|1} 0 0|2d {0|1} 0 1 {0|1} 0 1}|EvalMesh1 FILL 0 1|\
        ActiveTexture TEXTURE1; Map1f MAP1_INDEX 0 1 1 1 FLOAT1; ActiveTexture TEXTURE0}",
    );
}

#[test]
fn doubles_draw_the_drivers_picture() {
    check(
        "Translatef -1 -1 0; Scalef 2 2 1; Enable MAP2_VERTEX_3; Enable MAP2_COLOR_4",
        0.0,
        "$clear; Map2d MAP2_VERTEX_3 0 1 5 3 0 1 17 2 DOUBLE{1|2}; Map2f MAP2_COLOR_4 0 1 4 2 0 1 8 2 FLOAT3
        {MapGrid2d 4 0 1 3 0 1; EvalMesh2 FILL 0 4 0 3|\
        Begin TRIANGLES; EvalCoord2d 0 0; EvalCoord2fv [1 0.1]; EvalCoord2dv [0.3 1]; End}; PICTURE",
    );
}

/// Section 5.4. The driver's lists forget a bad stride.
#[test]
fn a_list_keeps_a_bad_maps_error_for_when_it_runs() {
    let mut ours = Ours::new(Api::Core);
    for map in all("Map1f MAP1_VERTEX_3 0 1 {2 2|3 2000000000} FLOAT1") {
        assert_eq!(ours.run(&format!("NewList 1 COMPILE; {map}; EndList; CallList 1")).error, INVALID_VALUE);
    }
}
