<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Four survivors have a week to get off a haunted island. After the game in Inyang, Sweetser and
    Ozdowska 2024, whose six kinds of mental state it uses. The cast, the rules and every figure
    are design choices. control.xml plays the same week with state machines.

    Try: mien run island.xml --follow mara
  </note>

  <include href="setting.xml"/>   <!-- cast, ground, bodies and week, shared with the control -->
  <include href="senses.xml"/>    <!-- percepts and beliefs -->
  <include href="emotions.xml"/>  <!-- fright, shock, and what they leave behind -->
  <include href="goals.xml"/>     <!-- desires and goals -->
  <include href="company.xml"/>   <!-- ties to people and to things -->
  <include href="scenarios.xml"/>
</mien>
