<?xml version="1.0" encoding="UTF-8"?>
<robot name="pim">
  <link name="base_link">
    <inertial><mass value="6.173"/><inertia ixx="0.0679" iyy="0.0561" izz="0.0289" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.129 0.199 0.304"/></geometry></collision>
  </link>
  <link name="l_shoulder">
    <inertial><mass value="0.25"/><inertia ixx="0.000454" iyy="0.000454" izz="9.2e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_shoulder.stl"/></geometry></visual>
    <collision><geometry><box size="0.047 0.047 0.14"/></geometry></collision>
  </link>
  <link name="neck">
    <inertial><mass value="0.062"/><inertia ixx="2.05e-05" iyy="2.05e-05" izz="1.82e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/neck.stl"/></geometry></visual>
    <collision><geometry><box size="0.042 0.042 0.047"/></geometry></collision>
  </link>
  <link name="l_forearm">
    <inertial><mass value="0.138"/><inertia ixx="0.000192" iyy="0.000192" izz="3.68e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_forearm.stl"/></geometry></visual>
    <collision><geometry><box size="0.04 0.04 0.123"/></geometry></collision>
  </link>
  <link name="l_thigh">
    <inertial><mass value="0.475"/><inertia ixx="0.00136" iyy="0.00136" izz="0.000266" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_thigh.stl"/></geometry></visual>
    <collision><geometry><box size="0.058 0.058 0.176"/></geometry></collision>
  </link>
  <link name="l_shin">
    <visual><geometry><mesh filename="package://pim/meshes/l_shin.stl"/></geometry></visual>
    <collision><geometry><box size="0.049 0.053 0.164"/></geometry></collision>
  </link>
  <link name="l_foot">
    <inertial><mass value="0.114"/><inertia ixx="5.07e-05" iyy="0.00019" izz="0.000233" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_foot.stl"/></geometry></visual>
    <collision><geometry><box size="0.14 0.07 0.021"/></geometry></collision>
  </link>
  <link name="l_hand">
    <inertial><mass value="0.037"/><inertia ixx="2.23e-05" iyy="1.43e-05" izz="1.13e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/l_hand.stl"/></geometry></visual>
    <collision><geometry><box size="0.023 0.056 0.064"/></geometry></collision>
  </link>
  <link name="l_thumb">
    <visual><geometry><mesh filename="package://pim/meshes/l_thumb.stl"/></geometry></visual>
    <collision><geometry><box size="0.014 0.014 0.04"/></geometry></collision>
  </link>
  <link name="skull">
    <inertial><mass value="1.168"/><inertia ixx="0.00311" iyy="0.00339" izz="0.00295" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/skull.stl"/></geometry></visual>
    <collision><geometry><box size="0.129 0.117 0.135"/></geometry></collision>
  </link>
  <link name="eye_camera">
    <inertial><mass value="0.005"/><inertia ixx="6.77e-07" iyy="4.08e-07" izz="4.32e-07" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.014 0.029 0.028"/></geometry></collision>
  </link>
  <link name="eyelids">
    <visual><geometry><mesh filename="package://pim/meshes/eyelids.stl"/></geometry></visual>
    <collision><geometry><box size="0.007 0.084 0.016"/></geometry></collision>
  </link>
  <link name="jaw">
    <inertial><mass value="0.081"/><inertia ixx="4.78e-05" iyy="3.55e-05" izz="7.85e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/jaw.stl"/></geometry></visual>
    <collision><geometry><box size="0.07 0.082 0.019"/></geometry></collision>
  </link>
  <link name="l_toe">
    <visual><geometry><mesh filename="package://pim/meshes/l_toe.stl"/></geometry></visual>
    <collision><geometry><box size="0.041 0.07 0.012"/></geometry></collision>
  </link>
  <link name="r_shoulder">
    <visual><geometry><mesh filename="package://pim/meshes/r_shoulder.stl"/></geometry></visual>
    <collision><geometry><box size="0.047 0.047 0.14"/></geometry></collision>
  </link>
  <link name="r_forearm">
    <inertial><mass value="0.117"/><inertia ixx="0.000163" iyy="0.000163" izz="3.12e-05" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/r_forearm.stl"/></geometry></visual>
    <collision><geometry><box size="0.04 0.04 0.123"/></geometry></collision>
  </link>
  <link name="r_thigh">
    <visual><geometry><mesh filename="package://pim/meshes/r_thigh.stl"/></geometry></visual>
    <collision><geometry><box size="0.058 0.058 0.176"/></geometry></collision>
  </link>
  <link name="r_shin">
    <inertial><mass value="0.312"/><inertia ixx="0.000772" iyy="0.000762" izz="0.000135" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><geometry><mesh filename="package://pim/meshes/r_shin.stl"/></geometry></visual>
    <collision><geometry><box size="0.049 0.053 0.164"/></geometry></collision>
  </link>
  <link name="r_foot">
    <inertial><mass value="0.099"/><inertia ixx="4.41e-05" iyy="0.000165" izz="0.000202" ixy="0" ixz="0" iyz="0"/></inertial>
    <collision><geometry><box size="0.14 0.07 0.021"/></geometry></collision>
  </link>
  <!-- Geared 186:1, do not force it while the power is off -->
  <joint name="l_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_shoulder"/>
    <origin xyz="0 0.129 0.111"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.06" upper="1.01" velocity="3.3" effort="3.1"/>
  </joint>
  <!-- Stepper, quiet enough for the microphones -->
  <joint name="neck_joint" type="revolute">
    <parent link="base_link"/>
    <child link="neck"/>
    <origin xyz="0 0 0.158"/>
    <axis xyz="0 0 1"/>
    <limit lower="-0.86" upper="1.72" velocity="1.4" effort="5.6"/>
  </joint>
  <!-- Braided air muscle at 3 bar -->
  <joint name="l_forearm_joint" type="revolute">
    <parent link="l_shoulder"/>
    <child link="l_forearm"/>
    <origin xyz="0 0.007 -0.14"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.94" upper="1.13" velocity="3.8" effort="0.6"/>
  </joint>
  <!-- Bus servo 13, the strongest that we have -->
  <joint name="l_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="l_thigh"/>
    <origin xyz="0 0.064 -0.152"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.15" upper="1.39" velocity="1.8" effort="5.4"/>
  </joint>
  <!-- Syringe pair filled with oil, for the lesson on pressure -->
  <joint name="l_shin_joint" type="revolute">
    <parent link="l_thigh"/>
    <child link="l_shin"/>
    <origin xyz="0.009 0 -0.176"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.94" upper="0.33" velocity="1.7" effort="2.3"/>
  </joint>
  <!-- Leaf spring only -->
  <joint name="l_foot_joint" type="revolute">
    <parent link="l_shin"/>
    <child link="l_foot"/>
    <origin xyz="0 0 -0.164"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.88" upper="1.74" velocity="2.0" effort="1.8"/>
  </joint>
  <!-- Friction wrist that the pupils pose -->
  <joint name="l_hand_joint" type="revolute">
    <parent link="l_forearm"/>
    <child link="l_hand"/>
    <origin xyz="0 0 -0.123"/>
    <axis xyz="0 0 1"/>
    <limit lower="-1.12" upper="0.35" velocity="3.6" effort="4.6"/>
  </joint>
  <!-- Silicone bellows, curls when inflated -->
  <joint name="l_thumb_joint" type="revolute">
    <parent link="l_hand"/>
    <child link="l_thumb"/>
    <origin xyz="0.014 -0.021 -0.023"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.30" upper="0.85" velocity="2.1" effort="0.8"/>
  </joint>
  <!-- Belt from a DC motor in the neck -->
  <joint name="skull_joint" type="revolute">
    <parent link="neck"/>
    <child link="skull"/>
    <origin xyz="0.006 0 0.047"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.50" upper="0.80" velocity="3.2" effort="5.8"/>
  </joint>
  <!-- Glued in, 3 degrees off centre -->
  <joint name="eye_camera_joint" type="fixed">
    <parent link="skull"/>
    <child link="eye_camera"/>
    <origin xyz="0.061 0 0.044"/>
  </joint>
  <!-- Weighted like a doll's; they close when it lies down -->
  <joint name="eyelids_joint" type="revolute">
    <parent link="skull"/>
    <child link="eyelids"/>
    <origin xyz="0.056 0 0.053"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.43" upper="0.58" velocity="2.7" effort="2.1"/>
  </joint>
  <!-- A small balloon opens it -->
  <joint name="jaw_joint" type="revolute">
    <parent link="skull"/>
    <child link="jaw"/>
    <origin xyz="0.029 0 -0.018"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.39" upper="0.39" velocity="2.9" effort="2.5"/>
  </joint>
  <!-- Rubber hinge, bends as the weight rolls over it -->
  <joint name="l_toe_joint" type="revolute">
    <parent link="l_foot"/>
    <child link="l_toe"/>
    <origin xyz="0.088 0 -0.007"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.01" upper="1.21" velocity="3.3" effort="4.1"/>
  </joint>
  <!-- Coreless motor, 7.4 V -->
  <joint name="r_shoulder_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_shoulder"/>
    <origin xyz="0 -0.129 0.111"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.63" upper="1.27" velocity="3.1" effort="3.1"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="r_forearm_joint" type="revolute">
    <parent link="r_shoulder"/>
    <child link="r_forearm"/>
    <origin xyz="0 -0.007 -0.14"/>
    <axis xyz="0 1 0"/>
    <limit lower="-1.47" upper="0.56" velocity="3.8" effort="2.8"/>
  </joint>
  <!-- Windings run hot above 4 A -->
  <joint name="r_thigh_joint" type="revolute">
    <parent link="base_link"/>
    <child link="r_thigh"/>
    <origin xyz="0 -0.064 -0.152"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.60" upper="0.90" velocity="1.1" effort="2.0"/>
  </joint>
  <!-- Bleed the fluid line if the knee feels soft -->
  <joint name="r_shin_joint" type="revolute">
    <parent link="r_thigh"/>
    <child link="r_shin"/>
    <origin xyz="0.009 0 -0.176"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.81" upper="1.67" velocity="3.7" effort="5.5"/>
  </joint>
  <!-- Unpowered; the spring was stiffened by 19 % -->
  <joint name="r_foot_joint" type="revolute">
    <parent link="r_shin"/>
    <child link="r_foot"/>
    <origin xyz="0 0 -0.164"/>
    <axis xyz="0 1 0"/>
    <limit lower="-0.65" upper="0.45" velocity="2.8" effort="1.5"/>
  </joint>
</robot>
