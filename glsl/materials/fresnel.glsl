// The share of the light that a smooth surface reflects, for GLSL 1.20. `cg::brdf::Fresnel` is the CPU twin.

// Schlick 1994, "An Inexpensive BRDF Model for Physically-based Rendering".
vec3 F_Schlick(float cosine, vec3 F0) {
    float m = 1.0 - cosine;
    return F0 + (1.0 - F0) * (m * m) * (m * m) * m;
}

// Fresnel 1823, for an insulator. eta is the index behind the surface over that before it.
float F_Dielectric(float cosI, float eta) {
    float sin2T = (1.0 - cosI * cosI) / (eta * eta);
    if (sin2T >= 1.0) return 1.0;
    float cosT = sqrt(1.0 - sin2T);
    float rs = (cosI - eta * cosT) / (cosI + eta * cosT);
    float rp = (eta * cosI - cosT) / (eta * cosI + cosT);
    return 0.5 * (rs * rs + rp * rp);
}

// Fresnel's equations for a metal of index eta + ik. With k = 0 it is an insulator.
vec3 F_Conductor(float cosI, vec3 eta, vec3 k) {
    float cos2 = cosI * cosI, sin2 = 1.0 - cos2;
    vec3 real = eta * eta - k * k - sin2;
    vec3 a2b2 = sqrt(real * real + 4.0 * eta * eta * k * k);
    vec3 twice = 2.0 * cosI * sqrt(max(0.5 * (a2b2 + real), 0.0));
    vec3 Rs = (a2b2 + cos2 - twice) / (a2b2 + cos2 + twice);
    vec3 sum = cos2 * a2b2 + sin2 * sin2;
    vec3 Rp = Rs * (sum - twice * sin2) / (sum + twice * sin2);
    return 0.5 * (Rs + Rp);
}
