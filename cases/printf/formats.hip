// Each kernel prints its conversions with few calls, since a call is costly to compile.
__global__ void specifiers(const char* none) {
  printf("plain\n%%\n%%s %% %%c%s\n%c%c\n%d %i %u %o %x %X\n", "text", 'o', 'k', -57, -57, 57, 57, 171, 171);
  printf("%f %e %E %g %G %a %A\n", 98.765, -98.765, 98.765, 98.765, -98.765e-9, 10.75, -10.75);
  printf("%p %p\n", (void*)0xfeedc0de12345678, none);
}
__global__ void null_text(const char* none) { printf("[%s]\n", none); }
__global__ void flags() {
  printf("[%06d] [%06i] [%06u] [%08g] [%0+6d] [%+d] [%+06d]\n", 57, -57, 57, 98.765, 57, -57, 57);
  printf("[%-6s] [% i] [% i] [%-8.4d] [%8.4d]\n", "left", -57, 57, 57, 57);
}
__global__ void alternative_forms() {
  printf("[%#o] [%#x] [%#X] [%#08x] [%#.4x] [%#10.4x] [%-#10.4x]\n", 57, 171, 171, 171, 171, 171, 171);
  printf("[%#f] [%#e] [%#E] [%#g] [%#G] [%#a] [%#A]\n", 57., 57., -57., 57., -98.765, 57., -10.75);
}
__global__ void widths() {
  printf("[%6d] [%.4d] [%8.4d] [%.4x] [%.4o] [%.3s] [%6.3s]\n", 57, 57, -57, 171, 57, "abcdef", "abcdef");
  double x = 9876.54321;
  printf("[%14.6e] [%14.6f] [%10.6g] [%4.2e] [%4.2f] [%4.2g] [%.1f]\n", x, -x, x, -x, x, x, x);
}
__global__ void lengths() {
  printf("%hd %hi %hu %ho %hx %hX\n", short(-57), short(-57), 57, 57, 171, 171);
  printf("%ld %li %lu %lo %lx %lX\n", -(1l << 40), -57l, 1l << 40, 57l, 171l << 32, 171l);
  printf("%lld %lli %llu %llo %llx %llX\n%lf %lc\n", -(1ll << 40), -57ll, ~0ull, 57ll, 171ll << 32, 171ll, 98.765, 'w');
}
// CUDA has none of these.
__global__ void beyond_cuda() {
  printf("%F %#F %lF\n%hhd %hhi %hhu %hho\n", -98.765, 57., 98.765, char(-57), char(-57), 200, 57);
  printf("%jd %ji %ju %jo %zd %zi %zu %zo %td %ti %tu %to\n", -57l, -57l, 57l, 57l, -57l, -57l, 57l, 57l, -57l, -57l, 57l, 57l);
}
__global__ void stars() {
  printf("[%*d] [%.*d] [%*.*d] [%*.*f] [%*.*s]\n", 6, 57, 4, 57, -8, 4, 57, 9, 2, 98.765, 5, 3, "abcdef");
}
