# The figures of Gao et al. 2019 (Figures 3 to 6, Tables 5 and 6) and of the FewGuide letter (Table 1).
figures:  # What theirs show. The paper gives no numbers for them.
  3: StyleFusion's style rises with the radius, and MTask's only a little.
  4: >-
    toward arXiv, StyleFusion grows more formal, more technical and less emotional, and MTask only more
    technical. Toward Holmes, StyleFusion grows more formal.
  5: BLEU4 on plain references is highest at small radii, and on stylized ones it rises with the radius.
  6: MTask has three clusters, SpaceFusion joins all but the styled sentences, and StyleFusion joins all three.
reading:  # appropriateness, style, harmonic mean
  arxiv:
    stylefusion: [0.17, 0.26, 0.20]
    mtask: [0.17, 0.11, 0.14]
    s2s_lm: [0.09, 0.51, 0.15]
    retrieval: [0.07, 0.71, 0.14]
    rand: [0.04, 0.96, 0.07]
    human: [0.51, 0.28, 0.36]
  holmes:
    stylefusion: [0.22, 0.28, 0.25]
    mtask: [0.23, 0.15, 0.18]
    s2s_lm: [0.03, 0.55, 0.05]
    retrieval: [0.14, 0.30, 0.19]
    rand: [0.08, 0.69, 0.14]
    human: [0.63, 0.26, 0.37]
table:
  # neural, ngram, count, BLEU 1 to 4, entropy4, distinct 1 and 2
  arxiv:
    rand: [0.99, 0.85, 1.00, 12.1, 1.7, 0.6, 0.34, 9.4, 0.13, 0.56]
    retrieval: [0.84, 0.77, 0.59, 15.5, 2.3, 0.8, 0.49, 7.6, 0.06, 0.19]
    human: [0.43, 0.47, 0.35, 29.0, 16.3, 10.6, 7.44, 8.6, 0.31, 0.81]
    s2s_lm: [0.36, 0.48, 0.34, 14.2, 2.5, 0.7, 0.41, 9.4, 0.11, 0.54]
    mtask: [0.13, 0.13, 0.10, 16.5, 2.9, 1.2, 0.66, 5.7, 0.04, 0.13]
    spacefusion: [0.27, 0.41, 0.17, 18.1, 3.9, 1.4, 0.75, 6.9, 0.04, 0.13]
    stylefusion: [0.40, 0.46, 0.21, 17.9, 4.4, 1.6, 0.83, 7.9, 0.05, 0.20]
  holmes:
    rand: [0.60, 0.48, 1.00, 13.1, 1.9, 0.6, 0.37, 9.0, 0.15, 0.62]
    retrieval: [0.20, 0.21, 0.10, 10.7, 1.7, 0.7, 0.45, 6.5, 0.04, 0.15]
    human: [0.46, 0.43, 0.67, 26.5, 13.7, 9.2, 6.65, 9.3, 0.16, 0.60]
    s2s_lm: [0.50, 0.44, 0.59, 16.3, 3.0, 0.8, 0.44, 8.7, 0.07, 0.38]
    mtask: [0.17, 0.22, 0.14, 19.5, 4.5, 1.5, 0.73, 6.9, 0.03, 0.12]
    spacefusion: [0.39, 0.33, 0.22, 18.9, 4.6, 1.5, 0.76, 7.7, 0.04, 0.17]
    stylefusion: [0.55, 0.48, 0.47, 20.6, 5.1, 1.6, 0.73, 7.8, 0.04, 0.17]
  # neural, BLEU 1 and 2, distinct 1 and 2. The letter's first rows tell which half is which.
  arxiv.few:
    rand: [0.99, 12.1, 1.7, 0.13, 0.56]
    retrieval: [0.84, 15.5, 2.3, 0.06, 0.19]
    human: [0.43, 29.0, 16.3, 0.31, 0.81]
    s2s_lm: [0.03, 15.0, 1.5, 0.10, 0.43]
    mtask: [0.01, 14.5, 2.3, 0.06, 0.21]
    stylefusion: [0.01, 14.8, 2.6, 0.04, 0.16]
    fewguide: [0.33, 15.0, 2.8, 0.07, 0.23]
  holmes.few:
    rand: [0.60, 13.1, 1.9, 0.15, 0.62]
    retrieval: [0.20, 10.7, 1.7, 0.04, 0.15]
    human: [0.46, 26.5, 13.7, 0.16, 0.60]
    s2s_lm: [0.02, 15.5, 2.4, 0.06, 0.35]
    mtask: [0.01, 17.0, 3.8, 0.04, 0.16]
    stylefusion: [0.02, 18.6, 3.9, 0.03, 0.14]
    fewguide: [0.48, 19.0, 3.6, 0.05, 0.19]
