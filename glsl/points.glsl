// The size and place of a point: OpenGL 2.1, section 3.3. Modern hosts draw only exact squares.

uniform vec4 viewport;  // x, y, width, height

void placePoint(float size) {
    // A point is clipped by its centre. Some hosts clip the square instead, and would show a part. The whole square
    // has one depth, so the near and far planes are left to the host.
    if (any(greaterThan(abs(gl_Position.xy), vec2(gl_Position.w)))) {
        gl_Position = vec4(1.0e5, 1.0e5, 2.0, 1.0);
        gl_PointSize = 1.0;
        return;
    }
#if SMOOTH_POINTS
    gl_PointSize = size + 1.0;  // room for the soft rim
#elif MULTISAMPLED || SPRITES
    gl_PointSize = size;
#else
    // Odd sizes sit on a pixel's centre and even ones on its corner. Rounding to the rasteriser's
    // 1/256 of a pixel comes first, so that 9.99999 counts as pixel 10.
    float whole = max(floor(size + 0.5), 1.0);
    float centre = 0.5 * mod(whole, 2.0);
    vec2 window = (gl_Position.xy / gl_Position.w * 0.5 + 0.5) * viewport.zw;
    window = floor(window + (0.5 - centre + 1.0 / 512.0)) + centre;
    // On the last edge, that centre lies half a pixel outside. On the edge itself, a square that is a little smaller
    // covers the same pixels inside the viewport.
    bool outside = whole > 1.0 && any(greaterThan(window, viewport.zw));
    vec2 place = window / viewport.zw * 2.0 - 1.0;
    gl_Position.xy = (whole > 1.0 ? clamp(place, -1.0, 1.0) : place) * gl_Position.w;
    gl_PointSize = outside ? whole - 0.25 : whole;
#endif
}
