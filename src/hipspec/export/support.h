// What exported programs use. Each gets only the paragraphs that define a name that it needs.

using Int = __int128;  // so that no check depends on C's wrapping or on its mixing of signed and unsigned

[[noreturn]] void stop(int status, int line, const std::string& why) {
  fflush(stdout);
  fprintf(stderr, "%s at line %d: %s\n", status == 77 ? "SKIPPED" : "FAILED", line, why.c_str());
  _Exit(status);
}

#define CHECK(...) ((__VA_ARGS__) ? (void)0 : stop(1, __LINE__, "not true: " #__VA_ARGS__))

#define SKIP(reason) stop(77, __LINE__, reason)

#define CHECK_EACH(count, ...) \
  for (Int i = 0; i < count; ++i) \
    if (!(__VA_ARGS__)) stop(1, __LINE__, "not true for i = " + std::to_string(size_t(i)) + ": " #__VA_ARGS__)

template <class A, class E> void compare_element(int line, size_t index, A actual, E expected, double rtol, double atol) {
  if ((long double)actual == (long double)expected || (actual != actual && expected != expected)) return;
  long double wanted = expected, allowed = atol + rtol * std::fabs(wanted);
  if (allowed > 0 && std::isfinite(wanted) && std::fabs((long double)actual - wanted) <= allowed) return;
  char why[128];
  snprintf(why, sizeof why, "element %zu is %.20Lg, not %.20Lg", index, (long double)actual, (long double)expected);
  stop(1, line, why);
}
#define CHECK_CLOSE(count, actual, expected, rtol, atol) \
  for (Int i = 0; i < count; ++i) compare_element(__LINE__, i, actual, expected, rtol, atol)

#define CHECK_EQUAL(count, actual, expected) CHECK_CLOSE(count, actual, expected, 0, 0)

// into(x) and updated(x) stand for &x. The call writes to a copy, after which a guard shows a write past the end.
// into(x) first fills it with 0xa5, so that a result that was never written can pass no check.
struct Result { void* variable; char* copy; size_t size; };
thread_local std::vector<Result> pending_results;
void* guarded(void* variable, size_t size, bool keep) {
  char* copy = (char*)memset(malloc(size + 64), 0xa5, size + 64);
  if (keep) memcpy(copy, variable, size);
  pending_results.push_back({variable, copy, size});
  return copy;
}
template <class T> T* into(T& x) { return (T*)guarded(&x, sizeof x, false); }
template <class T> T* updated(T& x) { return (T*)guarded(&x, sizeof x, true); }
template <class T, size_t N> T* into(T (&x)[N]) { return (T*)guarded(x, sizeof x, false); }
template <class T, size_t N> T* updated(T (&x)[N]) { return (T*)guarded(x, sizeof x, true); }
template <class T> T* into(std::vector<T>& x, size_t n) { return x.resize(n), (T*)guarded(x.data(), n * sizeof(T), false); }
template <class T> T collected(T returned, int line) {
  for (Result result : pending_results) {
    if (std::count(result.copy + result.size, result.copy + result.size + 64, '\xa5') != 64)
      stop(1, line, "the call wrote past the end of a result");
    memcpy(result.variable, result.copy, result.size);
  }
  pending_results.clear();
  return returned;
}

void expect_code(int line, const char* call, int code, std::vector<int> allowed, const char* wanted) {
  for (int each : allowed)
    if (code == each || (each == -1 && code != 0)) return;
  stop(1, line, std::string(call) + " returned " + hipGetErrorName(hipError_t(code)) + ", not " + wanted);
}
#define EXPECT(call, ...) expect_code(__LINE__, #call, collected(call, __LINE__), {__VA_ARGS__}, #__VA_ARGS__)
#define OK(call) expect_code(__LINE__, #call, collected(call, __LINE__), {0}, "success")

const int ANY_ERROR = -1;

#define TRY(call) if (int code = collected(call, __LINE__)) return code

template <class T> bool written(const T& x) {
  return sizeof x < 4 || size_t(std::count((const char*)&x, (const char*)&x + sizeof x, '\xa5')) != sizeof x;
}

template <class T> auto got_at(int line, const char* name, const T& x) {
  if (!written(x)) stop(1, line, std::string(name) + " was never written");
  if constexpr (std::is_floating_point_v<T>) return double(x);
  else return Int(x);
}
#define got(x) got_at(__LINE__, #x, x)

template <class Characters> std::string text_in(const Characters& x) {
  if (std::size(x) >= 4 && size_t(std::count(std::begin(x), std::end(x), '\xa5')) == std::size(x))
    stop(1, __LINE__, "a text was never written");
  return std::string(std::begin(x), std::find(std::begin(x), std::end(x), '\0'));
}

template <class T> T* non_null(T* pointer) { return pointer ? pointer : (stop(1, __LINE__, "a pointer is NULL"), pointer); }

Int checked_index(Int index, Int length) {
  if (index < -length || index >= length) stop(1, __LINE__, "an index is out of range");
  return index < 0 ? index + length : index;
}

Int slice_bound(Int index, Int length) { return std::clamp<Int>(index < 0 ? index + length : index, 0, length); }

Int floor_mod(Int a, Int b) { return a % b != 0 && (a % b < 0) != (b < 0) ? a % b + b : a % b; }

Int floor_div(Int a, Int b) { return (a - floor_mod(a, b)) / b; }

Int truncated(double x) { return std::fabs(x) < 0x1p127 ? Int(x) : (stop(1, __LINE__, "a float fits no integer"), 0); }

Int power_of(Int base, Int exponent) { return exponent > 0 ? base * power_of(base, exponent - 1) : 1; }

template <class T> T lesser(T a, T b) { return a < b || a != a ? a : b; }

template <class T> T greater(T a, T b) { return a > b || a != a ? a : b; }

template <class T> T absolute(T a) { return a <= 0 ? T(0) - a : a; }

template <class F> bool for_all(Int count, F holds) {
  for (Int index = 0; index < count; ++index)
    if (!holds(index)) return false;
  return true;
}

template <class F> bool for_any(Int count, F holds) { return !for_all(count, [&](Int index) { return !holds(index); }); }

template <class F> Int sum_of(Int count, F item) {
  Int total = 0;
  for (Int index = 0; index < count; ++index) total += item(index);
  return total;
}

template <class F> auto sorted_of(Int count, F item) {
  std::vector<decltype(item(0))> items;
  for (Int index = 0; index < count; ++index) items.push_back(item(index));
  std::sort(items.begin(), items.end(), [](auto a, auto b) { return a < b || (a == a && b != b); });
  return items;
}

struct Half {
  unsigned short bits;
  operator float() const {
    int exponent = bits >> 10 & 31, fraction = bits & 1023;
    float size = exponent == 31 ? (fraction ? NAN : INFINITY)
                                : std::ldexp(float(fraction + (exponent ? 1024 : 0)), std::max(exponent, 1) - 25);
    return bits >> 15 ? -size : size;
  }
};

template <class To, class From> std::vector<To> viewed_as(const std::vector<From>& items) {
  std::vector<To> view(items.size() * sizeof(From) / sizeof(To));
  memcpy(view.data(), items.data(), view.size() * sizeof(To));
  return view;
}

// Each kernel argument, converted to the type that the kernel declares. HIP may read them later, so none is freed.
struct Members {
  std::string bytes;
  template <class... T> explicit Members(T... each) { (append(each), ...); }
  template <class T> void append(T x) {
    bytes.resize((bytes.size() + alignof(T) - 1) / alignof(T) * alignof(T));
    bytes.append((const char*)&x, sizeof x);
  }
};
template <class P, class A> P* kernel_argument(A given) {
  if constexpr (std::is_scalar_v<P>) return new P((P)given);
  else if constexpr (!std::is_same_v<A, Members>) return kernel_argument<P>(Members(given));
  else return given.bytes.resize(sizeof(P)), (P*)memcpy(malloc(sizeof(P)), given.bytes.data(), sizeof(P));
}
template <class... P, class... A> void** kernel_params(void (*)(P...), A... given) {
  return new void*[sizeof...(P) + 1]{(void*)kernel_argument<P>(given)...};
}

template <class... P, class... A> std::string packed_params(void (*)(P...), A... given) {
  return Members(*kernel_argument<P>(given)...).bytes;
}

template <class T> std::vector<T> sorted_items(std::vector<T> items) { return std::sort(items.begin(), items.end()), items; }
template <class T> bool same_items(std::vector<T> a, std::vector<T> b) { return sorted_items(a) == sorted_items(b); }

using Nodes = std::vector<hipGraphNode_t>;

using Edges = std::vector<std::pair<hipGraphNode_t, hipGraphNode_t>>;
Edges edges_of(const Nodes& tails, const Nodes& heads) {
  Edges edges;
  for (size_t index = 0; index < tails.size(); ++index) edges.push_back({tails[index], heads[index]});
  return edges;
}

std::mutex callbacks_lock;
std::vector<void*> callbacks_run;
void note_callback(void* callback) { std::lock_guard<std::mutex> lock(callbacks_lock); callbacks_run.push_back(callback); }
std::vector<void*> callbacks_so_far() { std::lock_guard<std::mutex> lock(callbacks_lock); return callbacks_run; }

void on_threads(std::vector<void (*)()> turns) {
  std::atomic<size_t> started(0);
  std::vector<std::thread> threads;
  for (auto turn : turns)
    threads.emplace_back([&, turn] {
      for (++started; started < turns.size();) std::this_thread::yield();
      turn();
    });
  for (std::thread& thread : threads) thread.join();
}

std::string file_text(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) stop(1, __LINE__, "cannot read " + path);
  return std::string(std::istreambuf_iterator<char>(file), {});
}

bool has_text(const std::string& text, const std::string& piece) { return text.find(piece) != std::string::npos; }

std::vector<std::string> lines_of(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

FILE* captured_output;
void capture_output() { dup2(fileno(captured_output = tmpfile()), 1); }
std::string output_so_far() {
  fflush(stdout);
  std::string text = file_text("/dev/fd/" + std::to_string(fileno(captured_output)));
  return fputs(text.c_str(), stderr), text;
}

std::string scratch_file(const char* name) {
  static char pattern[] = "/tmp/hipspec-XXXXXX";
  static std::string folder = mkdtemp(pattern);
  return folder + "/" + name;
}

std::string program_path;

bool has_run(void* callback) {
  std::vector<void*> seen = callbacks_so_far();
  return std::count(seen.begin(), seen.end(), callback);
}

#if HIP_VERSION_MAJOR < 7
using DriverMemsetParams = HIP_MEMSET_NODE_PARAMS;
#else
using DriverMemsetParams = hipMemsetParams;
#endif
