// The eight comparisons of the alpha test and of shadow maps.

bool passes(int func, float value, float reference) {
    if (func == LESS) return value < reference;
    if (func == LEQUAL) return value <= reference;
    if (func == EQUAL) return value == reference;
    if (func == GEQUAL) return value >= reference;
    if (func == GREATER) return value > reference;
    if (func == NOTEQUAL) return value != reference;
    return func == ALWAYS;
}
