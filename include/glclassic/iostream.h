/* The streams from before namespaces, as in Visual C++ 6. */
#pragma GCC system_header
#include <fstream>
#include <iomanip>
#include <iostream>
using namespace std;
