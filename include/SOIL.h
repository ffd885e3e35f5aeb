/* The interface of SOIL and SOIL2. The symbols have other names, so a program that has the real library keeps it. */
#ifndef HEADER_SIMPLE_OPENGL_IMAGE_LIBRARY
#define HEADER_SIMPLE_OPENGL_IMAGE_LIBRARY
#pragma GCC system_header

enum { SOIL_LOAD_AUTO, SOIL_LOAD_L, SOIL_LOAD_LA, SOIL_LOAD_RGB, SOIL_LOAD_RGBA };
enum { SOIL_CREATE_NEW_ID };
enum { SOIL_FLAG_POWER_OF_TWO = 1, SOIL_FLAG_MIPMAPS = 2, SOIL_FLAG_TEXTURE_REPEATS = 4, SOIL_FLAG_MULTIPLY_ALPHA = 8,
       SOIL_FLAG_INVERT_Y = 16, SOIL_FLAG_COMPRESS_TO_DXT = 32, SOIL_FLAG_DDS_LOAD_DIRECT = 64, SOIL_FLAG_NTSC_SAFE_RGB = 128,
       SOIL_FLAG_TEXTURE_RECTANGLE = 512, SOIL_FLAG_GL_MIPMAPS = 4096 };
enum { SOIL_SAVE_TYPE_TGA, SOIL_SAVE_TYPE_BMP, SOIL_SAVE_TYPE_PNG, SOIL_SAVE_TYPE_JPG = 4 };

#ifdef __cplusplus
extern "C" {
#endif

unsigned SOIL_load_OGL_texture(const char *name, int channels, unsigned texture, unsigned flags) __asm__("glclassic_soil_texture");
unsigned SOIL_load_OGL_texture_from_memory(const unsigned char *file, int length, int channels, unsigned texture, unsigned flags)
    __asm__("glclassic_soil_texture_from_memory");
unsigned SOIL_load_OGL_cubemap(const char *right, const char *left, const char *top, const char *bottom, const char *front,
                               const char *back, int channels, unsigned texture, unsigned flags) __asm__("glclassic_soil_cube_map");
unsigned SOIL_create_OGL_texture(const unsigned char *pixels, int width, int height, int channels, unsigned texture, unsigned flags)
    __asm__("glclassic_soil_create");
unsigned char *SOIL_load_image(const char *name, int *width, int *height, int *channels, int wanted_channels)
    __asm__("glclassic_soil_image");
unsigned char *SOIL_load_image_from_memory(const unsigned char *file, int length, int *width, int *height, int *channels,
                                           int wanted_channels) __asm__("glclassic_soil_image_from_memory");
void SOIL_free_image_data(unsigned char *pixels) __asm__("free");
int SOIL_save_image(const char *name, int type, int width, int height, int channels, const unsigned char *pixels)
    __asm__("glclassic_soil_save");
int SOIL_save_screenshot(const char *name, int type, int x, int y, int width, int height) __asm__("glclassic_soil_screenshot");
const char *SOIL_last_result(void) __asm__("glclassic_soil_result");

#ifdef __cplusplus
}
#endif

#endif
