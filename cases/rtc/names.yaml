title: A name expression is lowered to the name in the code object
tags: [rtc]
include: [rtc.blocks.yaml]
let:
  source:
    text: |
      template <class T> struct pair { T first, second; };
      template <class T> __global__ void clear(T* to) { *to = T(); }
      template <int N, class T> __global__ void one(T* to) { *to = N; }
      template <int N, class T, class U> __global__ void two(T* to, U* from) { *to = *from + N; }
      template <int N> __global__ void none() {}
steps:
  - use: {block: create, with: {source: source}}
sections:
  - name: templates
    origin: [Unit_hiprtc_namehandling, Unit_hiprtc_getloweredname, Unit_hiprtcGetLoweredName_templateKrnls]
    let:
      names:
        - {text: [clear<int>, _Z5clearIiEvPT_]}
        - {text: [clear<float>, _Z5clearIfEvPT_]}
        - {text: [clear<pair<double>>, _Z5clearI4pairIdEEvPT_]}
        - {text: [clear<pair<double> >, _Z5clearI4pairIdEEvPT_]}
        - {text: ["one<(int)5, double >", _Z3oneILi5EdEvPT0_]}
        - {text: ["one<(int)10, long >", _Z3oneILi10ElEvPT0_]}
        - {text: ["one<(int)11, long long >", _Z3oneILi11ExEvPT0_]}
        - {text: ["one<(int)123, unsigned int >", _Z3oneILi123EjEvPT0_]}
        - {text: ["two<(int)(4 + 6), long, double >", _Z3twoILi10EldEvPT0_PT1_]}
        - {text: ["two<(int)12345, char, unsigned char >", _Z3twoILi12345EchEvPT0_PT1_]}
        - {text: [none<3>, _Z4noneILi3EEvv]}
        - {text: [none<(2 + 3)>, _Z4noneILi5EEvv]}
        - {text: [none<(-2 + 6)>, _Z4noneILi4EEvv]}
    steps:
      - repeat: {for: name, in: names, steps: [hiprtcAddNameExpression: {prog: program, name_expression: "name[0]"}]}
      - hiprtcCompileProgram: {prog: program, numOptions: 0, options: nullptr}
      - repeat:
          for: name
          in: names
          steps:
            - hiprtcGetLoweredName: {prog: program, name_expression: "name[0]", lowered_name: {out: lowered}}
            - check: lowered == name[1]
      - hiprtcGetLoweredName: {prog: program, name_expression: {text: none<9>}, lowered_name: {out: lowered}}
        expect_error: HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID
      - use: load
      - repeat:
          {for: name, in: names, steps: [hipModuleGetFunction: {function: {out: kernel}, module: module, kname: "name[1]"}]}
  - name: asked for before compiling
    steps:
      - hiprtcAddNameExpression: {prog: program, name_expression: {text: none<3>}}
      - hiprtcGetLoweredName: {prog: program, name_expression: {text: none<3>}, lowered_name: {out: lowered}}
        expect_error: [HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID]
  - name: added after compiling
    steps:
      - hiprtcCompileProgram: {prog: program, numOptions: 0, options: nullptr}
      - hiprtcAddNameExpression: {prog: program, name_expression: {text: none<3>}}
        expect_error: HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION
        xfail: {when: platform == 'amd', code: HIPRTC_SUCCESS, last_seen: 7.2, reason: it accepts a name that it will never lower}
