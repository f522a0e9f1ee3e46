__global__ void put(unsigned char* out, int value) { *out = value; }
