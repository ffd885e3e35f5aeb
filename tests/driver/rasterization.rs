use glclassic::{prelude::*, testing::Tolerance};

use crate::harness::*;

#[test]
fn ten_modes_flat_and_smooth() {
    each(pairs(all::<Primitive>(), all::<ShadeModel>()), |gl, (mode, model)| {
        gl.shade_model(model);
        figure(gl, mode);
    });
}

#[test]
fn culling_follows_each_modes_winding() {
    each(
        pairs(all::<Primitive>().skip(4), pairs(all::<Winding>(), [Face::Front, Face::Back])),
        |gl, (mode, (winding, face))| {
            gl.enable(Capability::CullFace);
            gl.front_face(winding);
            gl.cull_face(face);
            figure(gl, mode);
            gl.scale([-0.5, 0.5, 1.0]);
            figure(gl, mode);
        },
    );
}

#[test]
fn outlines_and_corners_of_every_polygon_mode() {
    let styles = pairs([PolygonMode::Line, PolygonMode::Point], all::<ShadeModel>());
    // Where edges of different colours share pixels, GL does not say which is drawn last.
    each(pairs(all::<Primitive>().skip(4), styles), |gl, (mode, (polygon_mode, model))| {
        gl.enable(Capability::Blend);
        gl.blend_equation(BlendEquation::Max);
        gl.polygon_mode(Face::FrontAndBack, polygon_mode);
        gl.shade_model(model);
        figure(gl, mode);
    });
}

#[test]
fn an_outlined_quad_has_no_diagonal() {
    on_both_hosts(Visual::default(), |gl| {
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
        gl.rect([-0.51, -0.51], [0.51, 0.51]);
        gl.assert_pixel(31, 64, [255; 3]);
        (40..88).for_each(|y| (63..65).for_each(|x| gl.assert_pixel(x, y, [0; 3])));
    });
}

#[test]
fn front_and_back_have_their_own_modes() {
    each(
        [[PolygonMode::Fill, PolygonMode::Point], [PolygonMode::Point, PolygonMode::Fill]],
        |gl, [front, back]| {
            camera(gl);
            gl.polygon_mode(Face::Front, front);
            gl.polygon_mode(Face::Back, back);
            torus(gl);
        },
    );
}

#[test]
fn edge_flags_hide_edges() {
    each([Primitive::Triangles, Primitive::Quads, Primitive::Polygon], |gl, mode| {
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
        gl.primitive(mode, |gl| {
            for index in 0..12 {
                gl.edge_flag(index % 5 != 1);
                gl.vertex(Vec2::from_angle(index as f32 * 0.52 + 0.1) * 0.87);
            }
        });
    });
}

#[test]
fn point_sizes_and_points_on_whole_coordinates() {
    each([1.0, 1.4, 2.0, 3.0, 6.7], |gl, size| {
        gl.point_size(size);
        figure(gl, Primitive::Points);
        glu::ortho_2d(gl, 0.0, SIDE as f32, 0.0, SIDE as f32);
        gl.primitive(Primitive::Points, |gl| {
            (3..10).for_each(|step| gl.vertex([step * 10, 130 - step * 11]))
        });
    });
}

/// Mesa takes the distance along z alone, so this is checked against the specification's formula.
#[test]
fn points_shrink_with_distance() {
    on_both_hosts(Visual::default(), |gl| {
        gl.matrix_mode(MatrixMode::Projection);
        gl.ortho(-20.0, 20.0, -20.0, 20.0, -20.0, 20.0);
        gl.point_size(30.0);
        gl.point_parameter(PointParam::DistanceAttenuation, [0.0, 0.0, 1.0]);
        gl.point_parameter(PointParam::SizeMin, 3.0);
        gl.point_parameter(PointParam::SizeMax, 9.0);
        for (at, side) in [([3, 0, 4], 6), ([0, 1, 0], 9), ([0, 0, 15], 3)] {
            gl.clear(ClearMask::COLOR);
            gl.primitive(Primitive::Points, |gl| gl.vertex(at));
            assert_eq!(gl.image().pixels().filter(|pixel| pixel[0] == 255).count(), side * side);
        }
    });
}

/// Mesa obeys them there too, against the specification.
#[test]
fn strips_and_fans_ignore_edge_flags() {
    on_both_hosts(Visual::default(), |gl| {
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
        let [flagged, unflagged] = [true, false].map(|flag| {
            gl.clear(ClearMask::COLOR);
            gl.edge_flag(flag);
            figure(gl, Primitive::TriangleFan);
            gl.image()
        });
        assert!(flagged == unflagged && flagged.pixels().any(|pixel| pixel[0] > 0));
    });
}

#[test]
fn wide_lines() {
    each(pairs([2.0, 3.0, 5.4], [Primitive::Lines, Primitive::LineLoop]), |gl, (width, mode)| {
        gl.line_width(width);
        gl.shade_model(ShadeModel::Flat);
        figure(gl, mode);
    });
}

#[test]
fn a_line_of_width_three_covers_three_pixels() {
    on_both_hosts(Visual::default(), |gl| {
        gl.line_width(3.0);
        gl.primitive(Primitive::Lines, |gl| {
            [[-0.9, 0.008], [0.9, 0.008]].into_iter().for_each(|at| gl.vertex(at))
        });
        assert_eq!(Vec::from_iter((0..SIDE).filter(|&y| gl.pixel(64, y)[0] == 255)), [63, 64, 65]);
    });
}

/// Mesa drops pixels of dashes that run downwards, so this is checked against the specification's count.
#[test]
fn stippled_lines_count_pixels_through_a_strip() {
    const PATTERN: u16 = 0x3C4F;
    let corners = [[10, 10], [111, 10], [111, 100], [10, 100]].map(glclassic::glam::IVec2::from);
    let modes: [(_, &[usize]); 3] = [
        (Primitive::Lines, &[0, 2]),
        (Primitive::LineStrip, &[0, 1, 2]),
        (Primitive::LineLoop, &[0, 1, 2, 3]),
    ];
    on_both_hosts(Visual::default(), |gl| {
        glu::ortho_2d(gl, -0.5, SIDE as f32 - 0.5, -0.5, SIDE as f32 - 0.5);
        gl.enable(Capability::LineStipple);
        for ((mode, starts), factor) in pairs(modes, [1, 3]) {
            gl.clear(ClearMask::COLOR);
            gl.line_stipple(factor, PATTERN);
            gl.primitive(mode, |gl| corners.into_iter().for_each(|at| gl.vertex(at.to_array())));

            let (mut image, mut count) = (gl.image(), 0);
            for &start in starts {
                let span = corners[(start + 1) % 4] - corners[start];
                count = if mode == Primitive::Lines { 0 } else { count };
                for at in (0..span.abs().max_element()).map(|step| corners[start] + step * span.signum()) {
                    let red = std::mem::take(&mut image[(at.x as u32, SIDE - 1 - at.y as u32)][0]);
                    assert_eq!(
                        red == 255,
                        PATTERN >> (count / factor % 16) & 1 == 1,
                        "{mode} {factor} at {at}"
                    );
                    count += 1;
                }
            }
            assert!(image.pixels().all(|pixel| pixel[0] == 0), "{mode} {factor} draws off its path");
        }
    });
}

#[test]
fn polygon_stipple() {
    once(|gl| {
        gl.enable(Capability::PolygonStipple);
        gl.polygon_stipple(Pixels::bitmap([32, 32], &noise(128, 1)));
        figure(gl, Primitive::Polygon);
    });
}

/// GL leaves the shape of the soft edge open, but coverage must add up to the area.
#[test]
fn smooth_points_and_lines_cover_their_area() {
    on_both_hosts(Visual::default(), |gl| {
        let covered = |gl: &mut glclassic::testing::Offscreen| {
            let alphas: Vec<_> = gl.image().pixels().map(|pixel| pixel[3]).collect();
            gl.clear(ClearMask::COLOR);
            assert!(alphas.iter().any(|alpha| (50..200).contains(alpha)), "the edge is hard");
            alphas.iter().map(|&alpha| f32::from(alpha) / 255.0).sum::<f32>()
        };
        gl.enable(Capability::PointSmooth);
        gl.point_size(20.0);
        gl.primitive(Primitive::Points, |gl| gl.vertex([0.1, 0.2]));
        assert!((covered(gl) / (100.0 * std::f32::consts::PI) - 1.0).abs() < 0.02);

        gl.enable(Capability::LineSmooth);
        gl.line_width(4.0);
        gl.primitive(Primitive::Lines, |gl| {
            [[-0.6, -0.45], [0.6, 0.45]].into_iter().for_each(|at| gl.vertex(at))
        });
        assert!((covered(gl) / (4.0 * 96.0) - 1.0).abs() < 0.02);
    });
}

#[test]
fn polygon_offset_decides_between_coplanar_polygons() {
    each(
        pairs([PolygonMode::Fill, PolygonMode::Line, PolygonMode::Point], [-2.0, 2.0]),
        |gl, (mode, offset)| {
            camera(gl);
            gl.color([0.2, 0.3, 0.4]);
            gl.rect([-1.0, -1.0], [1.0, 1.0]);
            [Capability::PolygonOffsetFill, Capability::PolygonOffsetLine, Capability::PolygonOffsetPoint]
                .into_iter()
                .for_each(|it| gl.enable(it));
            gl.polygon_offset(offset, offset);
            gl.polygon_mode(Face::FrontAndBack, mode);
            figure(gl, Primitive::Polygon);
        },
    );
}

#[test]
fn multisampling() {
    let visual = Visual { samples: 4, ..Visual::default() };
    let switches = [Capability::Multisample, Capability::SampleAlphaToCoverage, Capability::SampleCoverage];
    each_within(visual, Tolerance::default(), switches, |gl, switch| {
        camera(gl);
        gl.enable(switch);
        gl.sample_coverage(0.5, true);
        torus(gl);
    });
    on_both_hosts(visual, |gl| {
        gl.rect([-1.0, -1.0], [1.0 / SIDE as f32, 1.0]);
        gl.assert_pixel(64, 64, [128; 3]);
    });
}

#[test]
fn empty_and_incomplete_primitives_draw_nothing() {
    on_both_hosts(Visual::default(), |gl| {
        for (mode, too_few) in all::<Primitive>().zip([0, 1, 1, 1, 2, 2, 2, 3, 3, 2]) {
            gl.primitive(mode, |_| {});
            gl.primitive(mode, |gl| (0..too_few).for_each(|index| gl.vertex(Vec2::from_angle(index as f32))));
        }
        assert!(gl.image().pixels().all(|pixel| pixel.0 == [0; 4]));
    });
}

/// Sections 2.12 and 3.3: the edge of the view volume is inside it.
#[test]
fn a_point_on_an_edge_is_drawn_in_part() {
    on_both_hosts(Visual::default(), |gl| {
        for (size, at, pixels) in [
            (9.0, [-1.0, 0.0], 5 * 9),
            (9.0, [1.0, 0.0], 4 * 9),
            (9.0, [0.0, 1.0], 9 * 4),
            (3.0, [1.0, 1.0], 1),
            (8.0, [1.0, -1.0], 4 * 4),
            (9.0, [1.01, 0.0], 0),
        ] {
            gl.clear(ClearMask::COLOR);
            gl.point_size(size);
            gl.primitive(Primitive::Points, |gl| gl.vertex(at));
            assert_eq!(gl.image().pixels().filter(|it| it[0] > 0).count(), pixels, "{size} at {at:?}");
        }
    });
}

#[test]
fn es_cuts_where_core_does_if_it_has_clip_distances() {
    let [core, es] = glclassic::testing::Api::ALL.map(|api| {
        let visual = Visual { samples: 4, ..Visual::default() };
        let mut gl = glclassic::testing::Offscreen::open_on(Some(api), false, [SIDE; 2], visual).unwrap();
        gl.clip_plane(ClipPlane::P0, [1.0, 0.3, 0.0, 0.1]);
        gl.enable(ClipPlane::P0);
        gl.rect([-1.0, -1.0], [1.0, 1.0]);
        gl.image()
    });
    // Discarding would take whole pixels.
    assert!(core.pixels().any(|it| (1..255).contains(&it[0])) && core == es);
}

#[test]
fn the_near_and_far_planes_add_no_edge_to_an_outline() {
    each(pairs([false, true], [false, true]), |gl, (culls, is_two_sided)| {
        gl.matrix_mode(MatrixMode::Projection);
        glu::perspective(gl, 70.0, 1.0, 0.6, 1.5);
        gl.matrix_mode(MatrixMode::Modelview);
        glu::look_at(gl, [0.1, 0.6, 0.9], Vec3::ZERO, Vec3::Y);
        gl.polygon_mode(Face::FrontAndBack, PolygonMode::Line);
        culls.then(|| gl.enable(Capability::CullFace));
        gl.light_model(LightModelParam::TwoSide, is_two_sided);
        gl.light_model(LightModelParam::Ambient, [5.0; 4]);
        gl.enable(Capability::Lighting);
        torus(gl);
    });
}
