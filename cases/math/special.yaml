# The expected values are mpmath's, computed with 60 digits. Each argument is exact in a float.
title: Error, gamma and Bessel functions stay within their bounds, in floats and in doubles
tags: [math]
kernels: [functions.hip]
source: |
  #define SPECIAL(name) \
    template <class T> __global__ void name##_of(const T* in, T* out) { out[I] = CALL(name, in[I]); }
  #define OF_ORDER(name) \
    template <class T> __global__ void name##_of(int order, const T* in, T* out) { out[I] = CALL(name, order, in[I]); }
  SPECIAL(erf) SPECIAL(erfc) SPECIAL(erfcx) SPECIAL(erfinv) SPECIAL(erfcinv) SPECIAL(normcdf) SPECIAL(normcdfinv)
  SPECIAL(tgamma) SPECIAL(lgamma) SPECIAL(cyl_bessel_i0) SPECIAL(cyl_bessel_i1)
  SPECIAL(j0) SPECIAL(j1) SPECIAL(y0) SPECIAL(y1) OF_ORDER(jn) OF_ORDER(yn)
matrix:
  T: [float32, float64]
let: {single: T == 'float32', margin: 2.2e-6 if single else 5e-12}
blocks:
  evaluate:
    steps:
      - create_buffer: {name: input, memory: device, dtype: T, count: len(x), init: x}
      - create_buffer: {name: out, memory: device, dtype: T, count: len(x)}
      - launch: {function: kernel<T>, grid: 1, block: len(x), args: [input, out]}
  # Near their many zeros, only the absolute error of these functions is bounded.
  check_oscillating:
    steps:
      - let: {relative: (single & (abs(x) < 8)) | ~isfinite(expected)}
      - check: abs(out[~relative] - array(expected)[~relative]) <= margin
      - check: ulps(out, expected)[relative] <= 9
        when: any(relative)
sections:
  - name: erf
    origin: [Unit_Device_erf_Accuracy_Positive - float, Unit_Device_erf_Accuracy_Positive - double]
    matrix: {kernel: [erf_of]}
    let:
      x: [-inf, -3.5, -0.75, 0, 2**-20, 0.125, 0.5, 1, 1.75, 2.5, 5.5, 30, nan]
      expected: [-1, -0.9999992569016276, -0.7111556336535151, 0, 1.0761062308265404e-06, 0.1403162048013338,
        0.5204998778130465, 0.8427007929497149, 0.9866716712191824, 0.999593047982555, 0.9999999999999927, 1, nan]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= 2
  - name: erfc
    origin: [Unit_Device_erfc_Accuracy_Positive - float, Unit_Device_erfc_Accuracy_Positive - double]
    matrix: {kernel: [erfc_of]}
    let:
      x: [-inf, -3.5, -0.75, 0, 2**-20, 0.5, 1, 2.5, 5.5, 9, 26, inf, nan]
      expected: [2, 1.9999992569016276, 1.7111556336535152, 1, 0.9999989238937692, 0.4795001221869535, 0.15729920705028513,
        0.0004069520174449589, 7.357847917974398e-15, 4.13703174651381e-37, 5.663192408856143e-296, 0, nan]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= (4 if single else 5)
  - name: erfcx
    origin: [Unit_Device_erfcxf_Sanity_Positive, Unit_Device_erfcx_Sanity_Positive]
    matrix: {kernel: [erfcx_of]}
    let:
      x: [-inf, -1000, -100, -5, -0.5, 0, 0.75, 3, 15, 200, 500, inf, nan]
      expected: [inf, inf, inf, 144009798674.66104, 1.952360489182557, 1, 0.5069376502931449, 0.17900115118138996,
        0.03752960638850576, 0.0028209126572120466, 0.0011283769103507188, 0, nan]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= 4
  - name: erfinv
    origin: [Unit_Device_erfinvf_Accuracy_Positive, Unit_Device_erfinv_Accuracy_Positive]
    matrix: {kernel: [erfinv_of]}
    let:
      x: [-2, -1, -0.875, -0.25, 0, 2**-20, 0.375, 0.5, 0.75, 0.96875, 1-2**-20, 1, nan]
      expected: [nan, -inf, -1.0847870400692832, -0.2253120550121781, 0, 8.451718573121729e-07, 0.3456171147832066,
        0.4769362762044699, 0.8134198475976185, 1.523019401996956, 3.465505025803331, inf, nan]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= (2 if single else 5)
  - name: erfcinv
    origin: [Unit_Device_erfcinvf_Accuracy_Positive, Unit_Device_erfcinv_Accuracy_Positive]
    matrix: {kernel: [erfcinv_of]}
    let:
      x: [-1, 0, 2**-100, 2**-20, 0.03125, 0.25, 0.625, 1, 1.25, 1.875, 2, 3, nan]
      expected: [nan, inf, 8.163048919217452, 3.465505025803331, 1.523019401996956, 0.8134198475976185, 0.3456171147832066, 0,
        -0.2253120550121781, -1.0847870400692832, -inf, nan, nan]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= (4 if single else 6)
  - name: normcdf
    origin: [Unit_Device_normcdff_Accuracy_Positive, Unit_Device_normcdf_Accuracy_Positive]
    matrix: {kernel: [normcdf_of]}
    let:
      x: [-inf, -30, -12, -5.5, -2, -0.5, 0, 2**-20, 0.75, 2.5, 6, inf, nan]
      expected: [0, 4.906713927148187e-198, 1.776482112077679e-33, 1.8989562465887718e-08, 0.02275013194817921,
        0.3085375387259869, 0.5, 0.5000003804610066, 0.7733726476231318, 0.9937903346742238, 0.9999999990134123, 1, nan]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= 5
  - name: normcdfinv
    origin: [Unit_Device_normcdfinvf_Sanity_Positive, Unit_Device_normcdfinv_Sanity_Positive]
    matrix: {kernel: [normcdfinv_of]}
    let:
      x: [-1, 0, 2**-20, 0.09375, 0.25, 0.40625, 0.5, 0.59375, 0.75, 0.90625, 1, 2, nan]
      expected: [nan, -inf, -4.7630010342678135, -1.3180108973035367, -0.6744897501960817, -0.23720210932878769, 0,
        0.23720210932878769, 0.6744897501960817, 1.3180108973035367, inf, nan, nan]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= 5
  - name: tgamma
    origin: [Unit_Device_tgammaf_Accuracy_Limited_Positive, Unit_Device_tgamma_Accuracy_Limited_Positive]
    matrix: {kernel: [tgamma_of]}
    let:
      x: [-20.25, -2.5, -2, -0.125, 0, 2**-20, 0.5, 1.5, 5, 12.75, 33.5, 170.5, 180]
      expected: [-8.569032663885128e-19, -0.9453087204829419, nan, -8.717218859383175, inf, 1048575.4227852783,
        1.772453850905516, 0.886226925452758, 24, 255371835.6992111, 1.505856975626702e+36, 5.56209241456e+305, inf]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= (5 if single else 10)
  - name: lgamma
    origin: [Unit_Device_lgammaf_Accuracy_Limited_Positive, Unit_Device_lgamma_Accuracy_Limited_Positive]
    matrix: {kernel: [lgamma_of]}
    let:
      x: [-100.5, -20, -11.5, -1.5, -0.25, 0, 2**-20, 0.5, 1, 1.5, 3.25, 40, 2**40]
      expected: [-364.90096830942736, inf, -17.589617626087044, 0.860047015376481, 1.589575312551186, inf, 13.8629430607239,
        0.5723649429247001, 0, -0.12078223763524522, 0.9358019311087253, 106.63176026064346, 29385423763643.473]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= (6 if single else 4)
  - name: cyl_bessel_i0
    origin: [Unit_Device_cyl_bessel_i0f_Accuracy_Limited_Positive, Unit_Device_cyl_bessel_i0_Accuracy_Limited_Positive]
    matrix: {kernel: [cyl_bessel_i0_of]}
    let:
      x: [0, 2**-20, 0.125, 0.75, 2, 4.5, 7.75, 8.5, 15, 40, 85, 700, 10000]
      expected: [1, 1.0000000000002274, 1.0039100663533544, 1.1456467780440014, 2.2795853023360673, 17.481171855609276,
        338.5137537472759, 683.1619269901156, 339649.3732979139, 1.48947747934199e+16, 3.563477630408124e+35,
        1.5295933476718737e+302, inf]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= 6
  - name: cyl_bessel_i1
    origin: [Unit_Device_cyl_bessel_i1f_Accuracy_Limited_Positive, Unit_Device_cyl_bessel_i1_Accuracy_Limited_Positive]
    matrix: {kernel: [cyl_bessel_i1_of]}
    let:
      x: [0, 2**-20, 0.125, 0.75, 2, 4.5, 7.75, 8.5, 15, 40, 85, 700, 10000]
      expected: [0, 4.768371582031792e-07, 0.06262214981123483, 0.4019924615809222, 1.590636854637329, 15.389222753735924,
        315.85248092400343, 641.6199025400667, 328124.9219702064, 1.4707396163259352e+16, 3.542453606440377e+35,
        1.5285003902339006e+302, inf]
    steps:
      - use: evaluate
      - check: ulps(out, expected) <= 6
  - name: j0
    origin: [Unit_Device_j0f_Accuracy_Limited_Positive, Unit_Device_j0_Accuracy_Limited_Positive]
    matrix: {kernel: [j0_of]}
    let:
      x: [-1000, -9.5, -3, 0, 2**-20, 0.75, 2, 4.5, 7.25, 11, 50.5, 12345, 2**40]
      expected: [0.024786686152420176, -0.19392874768742235, -0.26005195490193345, 1, 0.9999999999997726, 0.8642422751666486,
        0.22389077914123567, -0.32054250898512143, 0.291996924191779, -0.1711903004071961, 0.09551989154970057,
        -0.004480422295220666, -7.100735838296716e-07]
    steps:
      - use: evaluate
      - use: check_oscillating
  - name: j1
    origin: [Unit_Device_j1f_Accuracy_Limited_Positive, Unit_Device_j1_Accuracy_Limited_Positive]
    matrix: {kernel: [j1_of]}
    let:
      x: [-1000, -9.5, -3, 0, 2**-20, 0.75, 2, 4.5, 7.75, 11, 50.5, 12345, 2**40]
      expected: [-0.004728311907089524, -0.16126443075752986, -0.3390589585259365, 0, 4.768371582030708e-07,
        0.34924360217486217, 0.5767248077568734, -0.23106043192337064, 0.1916025921891178, -0.17678529895672151,
        -0.058062876421320686, -0.005612209079694793, 2.734918930412977e-07]
    steps:
      - use: evaluate
      - use: check_oscillating
  - name: y0
    origin: [Unit_Device_y0f_Accuracy_Limited_Positive, Unit_Device_y0_Accuracy_Limited_Positive]
    matrix: {kernel: [y0_of]}
    let:
      x: [-3, 0, 2**-20, 0.125, 0.5, 2, 3, 4.5, 7.75, 11, 50.5, 12345, 2**40]
      expected: [nan, -inf, -8.899228301212583, -1.3896806251438405, -0.44451873350670656, 0.5103756726497451,
        0.3768500100127904, -0.19470500862950454, 0.17676987751364717, -0.16884732389207954, -0.05900563494765445,
        -0.005612027608008375, 2.734918930416206e-07]
    steps:
      - use: evaluate
      - use: check_oscillating
  - name: y1
    origin: [Unit_Device_y1f_Accuracy_Limited_Positive, Unit_Device_y1_Accuracy_Limited_Positive]
    matrix: {kernel: [y1_of]}
    let:
      x: [-3, 0, 2**-6, 0.125, 0.5, 1.5, 3, 4.5, 7.75, 11, 50.5, 12345, 2**40]
      expected: [nan, -inf, -40.76741257252273, -5.199936112534775, -1.471472392670243, -0.4123086269739113, 0.3246744247918,
        0.3009973230696546, -0.21433222865940804, 0.16370553741494284, -0.09610872758567612, 0.0044801949992763455,
        7.100735838297959e-07]
    steps:
      - use: evaluate
      - use: check_oscillating
  - name: jn
    origin: [Unit_Device_jnf_Accuracy_Limited_Positive, Unit_Device_jn_Accuracy_Limited_Positive]
    matrix:
      row:
        - order: 5
          x: [7.5, 11.25, 50, 5000]
          expected: [0.28347390516255044, -0.2095576840393005, -0.08140024769656964, -0.009133337007513943]
        - order: 25
          x: [37.5, 56.25, 250, 5000]
          expected: [0.1490101275096036, -0.11118172846865414, -0.038413956009735496, -0.00951429169811716]
        - order: 120
          x: [180, 270, 1200, 5000]
          expected: [0.03532365736947627, 0.026042900484540974, 0.00938871986908582, 0.008173398451668947]
    buffers:
      input: {memory: device, dtype: T, count: 4, init: row.x}
      out: {memory: device, dtype: T, count: 4}
    steps:
      - launch: {function: jn_of<T>, grid: 1, block: 4, args: [row.order, input, out]}
      - check_buffer: {buffer: out, equals: row.expected, atol: margin}
  - name: yn
    origin: [Unit_Device_ynf_Accuracy_Limited_Positive, Unit_Device_yn_Accuracy_Limited_Positive]
    matrix:
      row:
        - order: 5
          x: [7.5, 11.25, 50, 5000]
          expected: [0.1754180569454651, -0.1380344465528536, -0.07854841391308165, 0.006626173300336553]
        - order: 25
          x: [37.5, 56.25, 250, 5000]
          expected: [-0.023250526702839433, 0.01646128146846206, -0.03291914759270567, 0.006066613462154082]
        - order: 120
          x: [180, 270, 1200, 5000]
          expected: [0.05913566364481303, 0.04420238136849589, -0.02109599513147675, -0.007781786217317362]
    buffers:
      input: {memory: device, dtype: T, count: 4, init: row.x}
      out: {memory: device, dtype: T, count: 4}
    steps:
      - launch: {function: yn_of<T>, grid: 1, block: 4, args: [row.order, input, out]}
      - check_buffer: {buffer: out, equals: row.expected, atol: margin}
