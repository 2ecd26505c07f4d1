recipe: default.v1
assistant_id: my-bot
language: en

# No neural parts, so that the bot trains and loads in seconds.
pipeline:
  - name: WhitespaceTokenizer
  - name: RegexFeaturizer
    case_sensitive: false
  # Every unknown word counts as "oov", which the examples use to mark chit-chat and names.
  - name: CountVectorsFeaturizer
    max_ngram: 3
    OOV_token: oov
  # The classifier's regularisation cannot be set, and drowns one-word messages such as "menu".
  # Counting single words three more times gives them enough weight.
  - name: CountVectorsFeaturizer
    OOV_token: oov
  - name: CountVectorsFeaturizer
    OOV_token: oov
  - name: CountVectorsFeaturizer
    OOV_token: oov
  - name: LogisticRegressionClassifier
    max_iter: 500
  - name: FallbackClassifier
    threshold: 0.45

policies:
  - name: RulePolicy
    core_fallback_action_name: action_open_chat_fallback
