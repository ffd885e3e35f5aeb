// Visual C++ accepts all this, and GCC does so only after `cc` has repaired it.
#define max(a, b) ((a) > (b) ? (a) : (b))
#include <iostream.h>
#include <algorithm>
#include <vector>
#ifdef _WIN32
#include <GL/glut.h>
#endif

const N = 3;
const double M_PI = 3;
float y1 = 1, time = 2;
int size = 4, index = 5;
bool close = true;
inline int round(const float value) { return (int)(value + 0.5); }

struct Vec {
    float y1;
    int size;
    Vec(float y) : y1(y), size(6) {}
    Vec operator+(Vec &other) { return Vec(y1 + other.get()); }
    float get() { return y1; }
};
#pragma pack(push, 1)
struct Header { short type; unsigned long length; long int offset; };
#pragma pack(pop)
Header *header() { return false; }
template <class T> T first(vector<T> &all) { vector<T>::iterator it = all.begin(); return *it; }
float inner(Vec &vec) { return vec.y1; }
float outer(Vec &vec) { return inner(vec); }
int sign(int *value) throw(int,
                            Vec) {
    if (value <= 0) throw(7);
    return value > 0 && *value > 0 ? 8 << 0 : -1;
}
int lacks_return() {}

int main() {
    vector<int> list(size);
    for (int i = 0; i < N; i++) list[i] = i;
    for (i = 0; i < N; i++) list[i] += index;
    float min = min(2.5f, i);
    byte level = unsigned char(257.0f - 2);
    cout << list.size() << list[2] + first(list) - 5 << i << round(y1 + time) << Vec(0).size << M_PI << close << ' ' << min << ' ' << +level << ' ';
    cout << outer(Vec(1) + Vec(2)) << max(1, 2.0) << std::max(1, 2) << std::sqrtf(16) << abs(-0.5f) << ' ';
    cout << sizeof *header() << (ifstream("missing") == NULL) << GL_COLOR_BUFFER_BIT << ' ';
    lacks_return();
    try { i = -1, cout << sign(&size) << sign(&i), sign(0); } catch (int thrown) { cout << thrown << ' ' << __LINE__ << endl; }
}
