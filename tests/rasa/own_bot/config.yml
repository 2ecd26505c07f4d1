recipe: default.v1
assistant_id: hotel
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer
  - name: KeywordIntentClassifier
  - name: ResponseSelector
    epochs: 30
    random_seed: 1
policies:
  - name: RulePolicy
    core_fallback_action_name: action_open_chat_fallback
