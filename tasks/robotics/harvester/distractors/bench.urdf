<?xml version="1.0" encoding="UTF-8"?>
<robot name="aliquot">
  <link name="base_link">
    <collision><geometry><box size="0.216 0.172 0.272"/></geometry></collision>
  </link>
  <link name="ph_arm">
    <visual><geometry><mesh filename="package://aliquot/ph_arm.stl"/></geometry></visual>
  </link>
  <link name="ph_electrode">
    <visual><geometry><mesh filename="package://aliquot/ph_electrode.stl"/></geometry></visual>
  </link>
  <link name="rack_elevator">
    <collision><geometry><box size="0.068 0.109 0.101"/></geometry></collision>
  </link>
  <link name="tube_conveyor">
    <visual><geometry><mesh filename="package://aliquot/tube_conveyor.stl"/></geometry></visual>
  </link>
  <link name="dosing_arm">
    <visual><geometry><mesh filename="package://aliquot/dosing_arm.stl"/></geometry></visual>
  </link>
  <link name="needle">
    <visual><geometry><mesh filename="package://aliquot/needle.stl"/></geometry></visual>
  </link>
  <link name="plate_shuttle">
    <collision><geometry><box size="0.038 0.035 0.039"/></geometry></collision>
  </link>
  <link name="plate_gripper">
    <visual><geometry><mesh filename="package://aliquot/plate_gripper.stl"/></geometry></visual>
  </link>
  <link name="filter_wheel">
    <visual><geometry><mesh filename="package://aliquot/filter_wheel.stl"/></geometry></visual>
  </link>
  <link name="photometer">
    <visual><geometry><mesh filename="package://aliquot/photometer.stl"/></geometry></visual>
  </link>
  <link name="syringe_carriage">
    <visual><geometry><mesh filename="package://aliquot/syringe_carriage.stl"/></geometry></visual>
  </link>
  <link name="plunger">
    <visual><geometry><mesh filename="package://aliquot/plunger.stl"/></geometry></visual>
  </link>
  <link name="tip_ejector">
    <collision><geometry><box size="0.046 0.065 0.103"/></geometry></collision>
  </link>
  <link name="rack_elevator_2">
    <collision><geometry><box size="0.079 0.097 0.052"/></geometry></collision>
  </link>
  <link name="tube_conveyor_2">
    <visual><geometry><mesh filename="package://aliquot/tube_conveyor_2.stl"/></geometry></visual>
  </link>
  <link name="balance_pan">
    <visual><geometry><mesh filename="package://aliquot/balance_pan.stl"/></geometry></visual>
  </link>
  <link name="dosing_arm_2">
    <visual><geometry><mesh filename="package://aliquot/dosing_arm_2.stl"/></geometry></visual>
  </link>
  <link name="needle_2">
    <collision><geometry><box size="0.103 0.039 0.11"/></geometry></collision>
  </link>
  <link name="syringe_carriage_2">
    <collision><geometry><box size="0.028 0.061 0.09"/></geometry></collision>
  </link>
  <link name="plunger_2">
    <visual><geometry><mesh filename="package://aliquot/plunger_2.stl"/></geometry></visual>
  </link>
  <link name="tip_ejector_2">
    <visual><geometry><mesh filename="package://aliquot/tip_ejector_2.stl"/></geometry></visual>
  </link>
  <link name="balance_pan_2">
    <visual><geometry><mesh filename="package://aliquot/balance_pan_2.stl"/></geometry></visual>
  </link>
  <link name="plate_shuttle_2">
    <collision><geometry><box size="0.067 0.103 0.057"/></geometry></collision>
  </link>
  <link name="plate_gripper_2">
    <collision><geometry><box size="0.087 0.077 0.092"/></geometry></collision>
  </link>
  <!-- Moves freely, no actuator -->
  <joint name="ph_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="ph_arm"/>
    <origin xyz="-0.027 -0.064 -0.086"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.34" upper="2.18" effort="171" velocity="1.9"/>
  </joint>
  <!-- 48 V servo with brake -->
  <joint name="ph_electrode_joint" type="prismatic">
    <parent link="ph_arm"/>
    <child link="ph_electrode"/>
    <origin xyz="0.187 -0.174 0.113"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.111" effort="843" velocity="0.22"/>
  </joint>
  <!-- Air at 6 bar -->
  <joint name="rack_elevator_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="rack_elevator"/>
    <origin xyz="0.027 -0.139 0.093"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.147" effort="69" velocity="0.50"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="tube_conveyor_joint" type="continuous">
    <parent link="rack_elevator"/>
    <child link="tube_conveyor"/>
    <origin xyz="0.198 0.159 0.193"/>
    <axis xyz="0 1 0"/>
    <limit effort="68" velocity="13.1"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="dosing_arm_joint" type="revolute">
    <parent link="base_link"/>
    <child link="dosing_arm"/>
    <origin xyz="0.187 0.101 -0.029"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.19" upper="2.25" effort="142" velocity="3.2"/>
  </joint>
  <!-- Oil at 181 bar -->
  <joint name="needle_joint" type="prismatic">
    <parent link="dosing_arm"/>
    <child link="needle"/>
    <origin xyz="0.104 -0.034 -0.098"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.127" effort="731" velocity="0.23"/>
  </joint>
  <!-- Takes 3 l/min of ISO 46 fluid -->
  <joint name="plate_shuttle_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="plate_shuttle"/>
    <origin xyz="-0.015 0.041 -0.053"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.259" effort="700" velocity="0.50"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="plate_gripper_joint" type="revolute">
    <parent link="plate_shuttle"/>
    <child link="plate_gripper"/>
    <origin xyz="0.043 -0.044 -0.184"/>
    <axis xyz="1 0 0"/>
    <limit lower="-2.28" upper="1.96" effort="14" velocity="1.4"/>
  </joint>
  <!-- Brushless, 38:1 gearing -->
  <joint name="filter_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="filter_wheel"/>
    <origin xyz="-0.005 0.167 0.153"/>
    <axis xyz="0 0 1"/>
    <limit effort="27" velocity="13.0"/>
  </joint>
  <!-- 4 M6 bolts -->
  <joint name="photometer_joint" type="fixed">
    <parent link="filter_wheel"/>
    <child link="photometer"/>
    <origin xyz="-0.052 0 -0.217"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="syringe_carriage_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="syringe_carriage"/>
    <origin xyz="-0.186 0.178 -0.035"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.226" effort="402" velocity="0.57"/>
  </joint>
  <!-- Stepper, 1.6 A a phase -->
  <joint name="plunger_joint" type="prismatic">
    <parent link="syringe_carriage"/>
    <child link="plunger"/>
    <origin xyz="-0.142 -0.157 0.06"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.135" effort="88" velocity="0.35"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="tip_ejector_joint" type="prismatic">
    <parent link="plunger"/>
    <child link="tip_ejector"/>
    <origin xyz="0.187 0.137 0.159"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.140" effort="681" velocity="0.06"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="rack_elevator_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="rack_elevator_2"/>
    <origin xyz="0.158 -0.079 0.059"/>
    <axis xyz="1 0 0"/>
    <limit lower="0" upper="0.105" effort="831" velocity="0.12"/>
  </joint>
  <!-- Moves freely, no actuator -->
  <joint name="tube_conveyor_2_joint" type="continuous">
    <parent link="rack_elevator_2"/>
    <child link="tube_conveyor_2"/>
    <origin xyz="0.002 -0.171 0.01"/>
    <axis xyz="0 -1 0"/>
    <limit effort="52" velocity="22.4"/>
  </joint>
  <!-- Spool valve weeps oil when cold -->
  <joint name="balance_pan_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="balance_pan"/>
    <origin xyz="0.133 0.106 0.074"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.068" effort="73" velocity="0.40"/>
  </joint>
  <!-- Exhaust hisses; fit a silencer -->
  <joint name="dosing_arm_2_joint" type="revolute">
    <parent link="base_link"/>
    <child link="dosing_arm_2"/>
    <origin xyz="-0.067 -0.035 0.178"/>
    <axis xyz="0 1 0"/>
    <limit lower="-2.70" upper="2.33" effort="122" velocity="2.7"/>
  </joint>
  <!-- Windings run hot above 7 A -->
  <joint name="needle_2_joint" type="prismatic">
    <parent link="dosing_arm_2"/>
    <child link="needle_2"/>
    <origin xyz="0.086 0.081 0.131"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.099" effort="407" velocity="0.49"/>
  </joint>
  <!-- Unpowered, spring return -->
  <joint name="syringe_carriage_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="syringe_carriage_2"/>
    <origin xyz="0.099 0.12 -0.061"/>
    <axis xyz="0 -1 0"/>
    <limit lower="0" upper="0.071" effort="680" velocity="0.39"/>
  </joint>
  <!-- Oil at 131 bar -->
  <joint name="plunger_2_joint" type="prismatic">
    <parent link="syringe_carriage_2"/>
    <child link="plunger_2"/>
    <origin xyz="-0.065 0.112 0.119"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.231" effort="396" velocity="0.21"/>
  </joint>
  <!-- Stepper, 3.0 A a phase -->
  <joint name="tip_ejector_2_joint" type="prismatic">
    <parent link="plunger_2"/>
    <child link="tip_ejector_2"/>
    <origin xyz="-0.219 0.077 0.155"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.175" effort="799" velocity="0.50"/>
  </joint>
  <!-- Takes 4 l/min of ISO 46 fluid -->
  <joint name="balance_pan_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="balance_pan_2"/>
    <origin xyz="-0.07 0.135 -0.021"/>
    <axis xyz="0 0 1"/>
    <limit lower="0" upper="0.297" effort="130" velocity="0.53"/>
  </joint>
  <!-- Set by hand and clamped -->
  <joint name="plate_shuttle_2_joint" type="prismatic">
    <parent link="base_link"/>
    <child link="plate_shuttle_2"/>
    <origin xyz="0.193 -0.16 -0.03"/>
    <axis xyz="0 1 0"/>
    <limit lower="0" upper="0.100" effort="400" velocity="0.53"/>
  </joint>
  <!-- Fed from the compressor, 6 mm tube -->
  <joint name="plate_gripper_2_joint" type="revolute">
    <parent link="plate_shuttle_2"/>
    <child link="plate_gripper_2"/>
    <origin xyz="0.092 0.071 0.217"/>
    <axis xyz="1 0 0"/>
    <limit lower="-1.39" upper="0.51" effort="25" velocity="2.9"/>
  </joint>
</robot>
