<?xml version="1.0" encoding="UTF-8"?>
<mien version="1">
  <note>
    Four companions judge the player's thefts and mercies, say what they think, argue, confront the
    player, and may leave. No rule names a companion: who approves of what follows from their
    personalities. Only the lines are their own.

    The game emits steal, spare and make_amends. It shows each line, and takes away whoever is no
    longer the player's follower.
  </note>

  <include href="cast.xml"/>
  <include href="judgement.xml"/>
  <include href="talk.xml"/>
  <include href="scenarios.xml"/>
</mien>
